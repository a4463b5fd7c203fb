; A variable's name is a `name` too.
(name) @value
(variable_name) @ignore
(qualified_name prefix: (namespace_name) @receiver @ignore (name) @inner) @outer
(qualified_name (name) @inner) @outer
(function_call_expression function: (_) @callee)
(object_creation_expression . (_) @callee)
[
  (member_call_expression object: (_) @receiver name: (name) @call)
  (nullsafe_member_call_expression object: (_) @receiver name: (name) @call)
  (scoped_call_expression scope: (_) @receiver name: (name) @call)
  (member_access_expression object: (_) @receiver name: (name) @value)
  (class_constant_access_expression . (_) @receiver (name) @value)
]
(named_type) @types
[(base_clause) (class_interface_clause)] @bases
(attribute_list) @decorator
(string_content) @string
(argument name: (_) @ignore)
(namespace_definition name: (_) @ignore)

(namespace_use_declaration) @imports
(namespace_use_declaration (namespace_use_clause . (_) @module))
(namespace_use_declaration (namespace_name) @module @ignore)
[
  (require_expression (_) @module) (require_once_expression (_) @module)
  (include_expression (_) @module) (include_once_expression (_) @module)
]
