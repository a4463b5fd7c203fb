(parameters) @parameters
(parameters [(identifier) (vararg_expression) @parameter.optional] @parameter @parameter.name)

(comment) @doc

["if" "elseif" "for" "while" "repeat" "and" "or"] @branch

((function_call name: (identifier) @_callee arguments: (arguments . (string) @name . (function_definition))) @segment.test
  (#any-of? @_callee "describe" "context" "it" "test"))
