(identifier) @value
(type_identifier) @type
(method_invocation object: (_)? @receiver name: (_) @call)
(object_creation_expression type: (_) @callee)
(field_access object: (_) @receiver field: (identifier) @value)
(method_reference . (_) @receiver (identifier) @value)
(scoped_identifier scope: (_) @receiver name: (_) @value)
(scoped_type_identifier . (_) @receiver (type_identifier) @inner .) @outer
(generic_type . (_) @inner) @outer

[
  (superclass [(type_identifier) @bases (scoped_type_identifier) @bases (generic_type . (_) @bases)])
  (type_list [(type_identifier) @bases (scoped_type_identifier) @bases (generic_type . (_) @bases)])
]
[(annotation name: (_) @types) (marker_annotation name: (_) @types)] @decorator
[(string_fragment) (multiline_string_fragment)] @string
[(labeled_statement (identifier) @ignore) (break_statement (identifier) @ignore) (continue_statement (identifier) @ignore)]
(element_value_pair key: (_) @ignore)

[
  (class_declaration) (interface_declaration) (record_declaration) (method_declaration) (constructor_declaration)
  (lambda_expression) (block) (for_statement) (enhanced_for_statement) (try_with_resources_statement) (catch_clause)
] @scope
(type_parameter (type_identifier) @local)
[
  (formal_parameter name: (_) @local)
  (spread_parameter (variable_declarator name: (_) @local))
  (catch_formal_parameter name: (_) @local)
  (inferred_parameters (_) @local)
  (lambda_expression parameters: (identifier) @local)
  (enhanced_for_statement name: (_) @local)
  (resource name: (_) @local)
  (instanceof_expression name: (_) @local)
  (type_pattern (identifier) @local)
]
(local_variable_declaration declarator: (variable_declarator name: (_) @local @declaration))

(package_declaration [(identifier) (scoped_identifier)] @package @ignore)
((import_declaration (scoped_identifier name: (_) @alias) @module @imports . ";") (#set! imported ""))
((import_declaration (_) @module @imports . (asterisk)) (#set! imported "*"))
