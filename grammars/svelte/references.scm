; inherits: html

; A snippet inside a component's tags is handed to it.
(element (snippet_block (snippet_start (snippet_name) @string)))
