(identifier) @value
[(namespace_operator lhs: (_) @receiver rhs: (_) @inner) (extract_operator lhs: (_) @receiver rhs: (_) @inner)] @outer
(call function: (_) @callee)
(call function: (string) @call)
(binary_operator operator: "special" @call)
(argument name: (_) @ignore)
(string_content) @string

(function_definition) @scope.function
(parameter name: (_) @local)
(for_statement variable: (_) @local)
(binary_operator lhs: (identifier) @local operator: ["<-" "="]) @declaration

((call function: (identifier) @target arguments: (arguments . argument: (argument value: [(identifier) (string)] @module @ignore)))
  (#any-of? @target "library" "require" "requireNamespace"))
((call function: (identifier) @target arguments: (arguments . argument: (argument value: (string) @module)))
  (#eq? @target "source"))
