(class_interface . (identifier) @name category: (_) . ")" @header) @segment.impl
(class_interface . (identifier) @name superclass: (_) @extends @header) @segment.class
(class_interface . (identifier) @name @header) @segment.impl
(class_implementation . (identifier) @name category: (_) . ")" @header) @segment.impl
(class_implementation . (identifier) @name @header) @segment.class
(protocol_declaration . (identifier) @name @header) @segment.interface

; A method is named after its selector's first word.
(method_definition . (method_type)? . (identifier) @name (compound_statement) @body) @segment.method
(method_declaration . (method_type)? . (identifier) @name) @segment.function_prototype @header
(property_declaration (struct_declaration (struct_declarator . (_) @name))) @segment.property
