((command_name [(word) (string) (raw_string)] @call) (#set! form "^(?:(?<receiver>[^$]*)/)?(?<name>[^$/`]+)$"))
((variable_name) @variable (#set! form "^(?<name>[a-z_].*)"))
; A function's name can be an argument, as of `trap`.
[(string_content) (raw_string) (heredoc_body)] @string
(command argument: (word) @string)
(variable_assignment value: (word) @string)
(array (word) @string)
(for_statement value: (word) @string)
(declaration_command (variable_name) @string)
(concatenation (word) @string)
((command_name) @anyName (#match? @anyName "^\"?[$][{]?([@*1]|[a-z]\\w*)[}]?\"?$"))

(function_definition) @scope.function
((declaration_command ["local" "declare" "typeset"] [(variable_name) @local (variable_assignment name: (variable_name) @local)]))

((command name: (command_name) @target . argument: (_) @hook.source) (#any-of? @target "source" "."))
