(simple_identifier) @value
(type_identifier) @type
(navigation_expression . target: (_) @receiver suffix: (navigation_suffix suffix: (_) @inner)) @outer
((call_expression . (_) @callee (call_suffix) @suffix) (#not-match? @suffix "^\\["))
(constructor_expression constructed_type: (user_type (type_identifier) @callee))
; The grammar reads `a + f(x)` as a call of `a + f`.
[
  (prefix_expression target: (_) @inner) (additive_expression rhs: (_) @inner) (multiplicative_expression rhs: (_) @inner)
  (comparison_expression rhs: (_) @inner) (equality_expression rhs: (_) @inner) (conjunction_expression rhs: (_) @inner)
  (disjunction_expression rhs: (_) @inner) (nil_coalescing_expression if_nil: (_) @inner)
  (try_expression expr: (_) @inner) (await_expression expr: (_) @inner)
] @outer
(inheritance_specifier (user_type (type_identifier) @bases))
(attribute) @decorator
[(line_str_text) (multi_line_str_text)] @string
(value_argument_label) @ignore
(parameter external_name: (_) @ignore)

[(function_declaration) (init_declaration) (lambda_literal) (for_statement)] @scope
[
  (parameter name: (simple_identifier) @local) (lambda_parameter name: (simple_identifier) @local)
  (for_statement item: (pattern (simple_identifier) @local))
  (statements (property_declaration name: (pattern (simple_identifier) @local)))
]

(import_declaration (identifier) @module @ignore)
