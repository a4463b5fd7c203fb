; refine.ts reads the names, bases, modifiers and headers: patterns with children are slow to compile here.
[(namespace_declaration) (file_scoped_namespace_declaration)] @segment.namespace

(class_declaration) @segment.class
(interface_declaration) @segment.interface
(struct_declaration) @segment.struct
(record_declaration) @segment.record
(enum_declaration) @segment.enum
(delegate_declaration) @segment.delegate

(constructor_declaration) @segment.constructor
[
  (method_declaration)
  (destructor_declaration)
  (operator_declaration)
  (conversion_operator_declaration)
] @segment.method
(local_function_statement) @segment.function

[(property_declaration) (indexer_declaration) (event_declaration)] @segment.property
(field_declaration (variable_declaration (variable_declarator name: (identifier) @name))) @segment.field
(event_field_declaration (variable_declaration (variable_declarator name: (identifier) @name))) @segment.field
