(identifier) @value
(navigation_expression . (_) @receiver (identifier) @inner .) @outer
(call_expression . (_) @callee)
(constructor_invocation (user_type (identifier) @callee))
(infix_expression . (_) . (identifier) @callee . (_))
(user_type) @types
(delegation_specifier (user_type (identifier) @bases))
(annotation) @decorator
(string_content) @string
(value_argument . (identifier) @ignore . "=")

[(function_declaration) (class_declaration) (block) (lambda_literal) (for_statement) (catch_block)] @scope
(type_parameter . (identifier) @type @local)
[
  (parameter . (identifier) @local) (lambda_parameters (variable_declaration . (identifier) @local))
  (for_statement (variable_declaration . (identifier) @local))
  (block (property_declaration (variable_declaration . (identifier) @local)))
]

(package_header (_) @package @ignore)
(import . (_) @module) @imports
