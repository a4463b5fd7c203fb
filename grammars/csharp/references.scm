[(identifier) (implicit_parameter)] @value
(member_access_expression expression: _ @receiver name: (_) @inner) @outer
(conditional_access_expression condition: _ @receiver (member_binding_expression name: (_) @inner)) @outer
(qualified_name qualifier: (_) @receiver name: (_) @inner) @outer
(alias_qualified_name alias: (_) @ignore name: (_) @inner) @outer
(generic_name (identifier) @inner) @outer
(parenthesized_expression (_) @inner) @outer
(postfix_unary_expression (_) @inner "!") @outer
(nullable_type type: (_) @inner) @outer
(invocation_expression function: (_) @callee)
(object_creation_expression type: (_) @callee)
(object_creation_expression
  type: (_) @receiver
  initializer: (initializer_expression (assignment_expression left: (identifier) @value)))

[(type_argument_list) (qualified_name) (nullable_type) (type_parameter_constraints_clause)] @types
[
  (variable_declaration type: (_) @types)
  (parameter type: (_) @types)
  (method_declaration returns: (_) @types)
  (property_declaration type: (_) @types)
  (array_type type: (_) @types)
  (cast_expression type: (_) @types)
  (as_expression right: (_) @types)
  (typeof_expression type: (_) @types)
  (declaration_pattern type: (_) @types)
  (catch_declaration type: (_) @types)
  (foreach_statement type: (_) @types)
  (attribute name: (_) @types)
]
(base_list [(identifier) @bases (qualified_name) @bases (generic_name (identifier) @bases)])
(attribute_list) @decorator
[(string_literal_content) (verbatim_string_literal) (raw_string_content) (string_content)] @string
(argument name: (_) @ignore)
(labeled_statement . (identifier) @ignore)
(goto_statement . (identifier) @ignore)
[(preproc_if condition: (_) @ignore) (preproc_elif condition: (_) @ignore)]
[(namespace_declaration name: (_) @ignore) (file_scoped_namespace_declaration name: (_) @ignore)]

[
  (class_declaration) (struct_declaration) (record_declaration) (interface_declaration) (delegate_declaration)
  (method_declaration) (constructor_declaration) (operator_declaration) (conversion_operator_declaration)
  (indexer_declaration) (local_function_statement) (lambda_expression) (anonymous_method_expression)
  (block) (for_statement) (foreach_statement) (using_statement) (catch_clause) (query_expression)
  (arrow_expression_clause) (switch_expression_arm)
] @scope
(implicit_parameter) @local
(type_parameter name: (_) @type @local)
(local_function_statement name: (_) @local.outer)
(variable_declarator name: (_) @inner) @outer
[
  (parameter name: (_) @local)
  (parameter_list name: (_) @local)
  (local_declaration_statement (variable_declaration (variable_declarator) @local))
  (for_statement (variable_declaration (variable_declarator) @local))
  (using_statement (variable_declaration (variable_declarator) @local))
  (foreach_statement left: (_) @local)
  (catch_declaration name: (_) @local)
  (declaration_pattern name: (_) @local)
  (declaration_expression name: (_) @local)
  (tuple_pattern name: (_) @local)
  (from_clause name: (_) @local)
]

((using_directive !name (_) @module @imports . ";") (#set! imported "*"))
((using_directive name: (_) @alias (_) @module @imports . ";") (#set! imported ""))
