; Definitions.
(function_definition
  name: (identifier) @name) @definition.function

((identifier) @constant
  (#match? @constant "^[A-Z]"))

["if" "else"] @keyword

"return" @keyword.return

(comment)
