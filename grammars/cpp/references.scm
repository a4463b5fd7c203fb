; inherits: c

(namespace_identifier) @type
(qualified_identifier scope: (_)? @receiver name: (_) @inner) @outer
(qualified_identifier name: (field_identifier) @value)
(template_function name: (_) @inner) @outer
(template_method name: (_) @inner @value) @outer
(template_type name: (_) @inner) @outer
(dependent_name (_) @inner) @outer
(new_expression type: (_) @callee)
(compound_literal_expression type: (_) @callee)
(declaration type: (_) @callee declarator: (init_declarator declarator: (identifier) value: [(argument_list) (initializer_list)]))
(field_initializer (field_identifier) @value)
((template_function name: (identifier) @ignore @head) (#match? @ignore "^(static|dynamic|const|reinterpret)_cast$"))

(base_class_clause [(type_identifier) @bases (qualified_identifier) @bases (template_type name: (_) @bases)])
(raw_string_content) @string
(namespace_definition name: (_) @ignore)

[(template_declaration) (lambda_expression) (for_range_loop) (catch_clause)] @scope
(type_parameter_declaration (type_identifier) @local)
(optional_parameter_declaration declarator: (_) @local)
(for_range_loop declarator: (_) @local)
(lambda_capture_initializer left: (_) @local)
(reference_declarator (_) @inner) @outer
(structured_binding_declarator (_) @inner) @outer
(using_declaration) @imports
