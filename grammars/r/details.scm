(parameters) @parameters
(parameter name: [(identifier) (dots) @parameter.optional] @parameter.name default: (_)? @parameter.default) @parameter

((comment) @doc (#match? @doc "^#+'"))
(comment) @doc.skip

[(if_statement) (for_statement) (while_statement) (repeat_statement) "&&" "||"] @branch

((call function: [(identifier) @_callee (namespace_operator rhs: (_) @_callee)] arguments: (arguments . (argument value: (string) @name)))
  @segment.test
  (#any-of? @_callee "test_that" "describe" "it"))
