(identifier) @value
((type_identifier) @type (#not-any-of? @type "void" "boolean" "byte" "char" "short" "int" "long" "float" "double"))
(member_access object: (_) @receiver name: (identifier) @inner @value) @outer
[(method_call function: (_) @callee) (command_call function: (_) @callee) (object_creation_expression type: (_) @callee)]
(scoped_type_identifier . (_) @receiver (type_identifier) @inner .) @outer
(generic_type . (_) @inner) @outer

[
  (superclass [(type_identifier) @bases (scoped_type_identifier) @bases (generic_type . (_) @bases)])
  (interfaces [(type_identifier) @bases (scoped_type_identifier) @bases (generic_type . (_) @bases)])
]
(annotation name: (_) @types) @decorator
(string) @string
[(label) @ignore (break_statement (identifier) @ignore) (continue_statement (identifier) @ignore) (map_entry key: (identifier) @ignore)]

[(class_declaration) (method_declaration) (closure) (lambda_expression) (block) (for_statement) (try_statement) (catch_clause)] @scope
[(type_parameter (type_identifier) @local) (parameter name: (_) @local) (lambda_expression parameters: (identifier) @local)]
[
  (block (variable_declaration (variable_declarator name: (_) @local @declaration)))
  (closure (variable_declaration (variable_declarator name: (_) @local @declaration)))
  (for_statement (variable_declaration (variable_declarator name: (_) @local @declaration)))
]

(package_declaration name: (_) @package @ignore)
(import_declaration name: (_) @module @imports)
