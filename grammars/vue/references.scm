; inherits: html

; A template reaches the members of a component without a receiver, and directives and refs by a string.
[(attribute_name) (attribute_value) (code)] @string
