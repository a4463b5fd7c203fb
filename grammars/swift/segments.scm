(class_declaration declaration_kind: "struct" name: (_) @name) @segment.struct
(class_declaration declaration_kind: "enum" name: (_) @name) @segment.enum
(class_declaration declaration_kind: "extension" name: (_) @name) @segment.impl
(class_declaration name: (_) @name) @segment.class
(protocol_declaration name: (_) @name) @segment.interface

; The grammar also calls a return type `name`, so the refine hook takes the first.
(function_declaration) @segment.function @first_name
(protocol_function_declaration) @segment.function @header @first_name
(typealias_declaration) @segment.type_alias @first_name

(init_declaration "init" @name) @segment.constructor
(deinit_declaration "deinit" @name) @segment.method
(subscript_declaration "subscript" @name (computed_property) @body) @segment.method

(source_file (property_declaration (value_binding_pattern "let") name: (pattern (simple_identifier) @name)) @segment.constant)
(source_file (property_declaration name: (pattern (simple_identifier) @name)) @segment.global)
(class_body (property_declaration name: (pattern (simple_identifier) @name)) @segment.property)
(enum_class_body (property_declaration name: (pattern (simple_identifier) @name)) @segment.property)
(protocol_property_declaration name: (pattern (simple_identifier) @name)) @segment.property
