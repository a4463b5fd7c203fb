[(identifier) (constant)] @value
(call receiver: (_)? @receiver method: [(identifier) (constant)] @call)
(scope_resolution scope: (_) @receiver name: (_) @value)
; A name alone on a line is a call, unless it is a variable.
[(body_statement (identifier) @callee.guess) (then (identifier) @callee.guess) (program (identifier) @callee.guess)]
(assignment left: (call method: (_) @local))
(superclass (_) @bases)
[(string_content) (simple_symbol) (bare_symbol) (heredoc_content)] @string

[(method) (singleton_method) (block) (do_block) (lambda)] @scope
[
  (method_parameters (_) @local) (block_parameters (_) @local) (lambda_parameters (_) @local)
  (assignment left: [(identifier) (left_assignment_list)] @local) (operator_assignment left: (identifier) @local)
  (exception_variable (_) @local) (for pattern: (_) @local)
]
[
  (optional_parameter name: (_) @inner) (keyword_parameter name: (_) @inner) (splat_parameter name: (_) @inner)
  (hash_splat_parameter name: (_) @inner) (block_parameter name: (_) @inner) (left_assignment_list (_) @inner)
  (destructured_parameter (_) @inner)
] @outer

((call !receiver method: (_) @target arguments: (argument_list . (string) @module))
  (#any-of? @target "require" "require_relative" "load"))
