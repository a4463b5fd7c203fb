; inherits: html

; `$name` reads the store `name`.
(code) @string
