(identifier) @value
(type_identifier) @type
(selector_expression operand: (_) @receiver field: (_) @inner @value) @outer
(qualified_type package: (_) @receiver name: (_) @inner) @outer
(generic_type type: (_) @inner) @outer
(parenthesized_expression (_) @inner) @outer
(call_expression function: (_) @callee)
(composite_literal type: (_) @callee)
; The grammar reads `f[int](x)` as a conversion.
(type_conversion_expression type: (generic_type) @callee)
; A key is nearly always a field.
((keyed_element key: (literal_element (identifier) @value)) (#set! receiver "{}"))
(field_declaration !name type: (_) @bases)
[(interpreted_string_literal_content) (raw_string_literal_content)] @string

[
  (function_declaration) (method_declaration) (func_literal) (function_type) (method_elem) (type_spec) (block)
  (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement)
  (expression_case) (type_case) (default_case) (communication_case)
] @scope
(expression_list (identifier) @inner) @outer
(parameter_declaration name: (_) @local)
(variadic_parameter_declaration name: (_) @local)
(type_parameter_declaration name: (_) @type @local)
(type_spec name: (_) @local.outer)
(short_var_declaration left: (_) @local) @declaration
(var_spec name: (identifier) @local) @declaration
(const_spec name: (identifier) @local) @declaration
(range_clause left: (_) @local ":=") @declaration
(receive_statement left: (_) @local ":=") @declaration
(type_switch_statement alias: (_) @local value: (_) @declaration)

(package_clause (_) @package)
; A package goes by the last word of its path, without a version.
((import_spec !name path: (_) @module @alias)
  (#set! imported "")
  (#set! form "(?<name>(?!v[0-9]+$)\\w+)(?:-go)?(?:[./]v[0-9]+)?$"))
((import_spec name: (package_identifier) @alias path: (_) @module) (#set! imported ""))
((import_spec name: (dot) path: (_) @module) (#set! imported "*"))
(import_spec name: (blank_identifier) path: (_) @module)
