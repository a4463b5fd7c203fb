[(variable_reference (word) @variable) (substitution_reference . (word) @variable)]
(prerequisites (word) @value)
[(function_call function: _ @call) (shell_function function: _ @call)]
((function_call function: "call" (arguments . (text) @call)) (#set! form "^\\s*(?<name>[^\\s,$]+)\\s*(?:,|$)"))
(recipe_line) @string

(include_directive filenames: (list (_) @module))
