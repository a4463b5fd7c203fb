(formal_parameters) @parameters
(simple_parameter type: (_)? @parameter.type name: (variable_name (name) @parameter.name)) @parameter
(simple_parameter default_value: (_) @parameter.default) @parameter
((property_promotion_parameter type: (_)? @parameter.type name: (_) @parameter.name) @parameter (#set! strip "^[&$\\s]+"))
(property_promotion_parameter default_value: (_) @parameter.default) @parameter
(variadic_parameter type: (_)? @parameter.type name: (variable_name (name) @parameter.name)) @parameter @parameter.optional

((comment) @doc (#match? @doc "^/[*][*][^*/]"))
(comment) @doc.skip

[
  (if_statement) (else_if_clause) (for_statement) (foreach_statement) (while_statement) (do_statement) (case_statement)
  (catch_clause) (conditional_expression) (match_conditional_expression) "&&" "||" "and" "or" "??" "??="
] @branch

(enum_case name: (_) @name) @segment.enum_member
((property_promotion_parameter name: (variable_name (name) @name)) @segment.field (#set! hoist "true"))
((function_call_expression
  function: (name) @_callee
  arguments: (arguments . (argument) @name . (argument [(anonymous_function) (arrow_function)]))) @segment.test
  (#any-of? @_callee "describe" "it" "test"))
