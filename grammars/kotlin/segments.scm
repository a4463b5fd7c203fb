; The refine hook finds the bodies and the bases, which have no fields.
(class_declaration "interface" name: (_) @name) @segment.interface
(class_declaration (modifiers (class_modifier "enum")) name: (_) @name) @segment.enum
(class_declaration name: (_) @name) @segment.class
(object_declaration name: (_) @name) @segment.object
(companion_object name: (_) @name) @segment.object
((companion_object !name) @segment.object (#set! name "Companion"))

(function_declaration name: (_) @name) @segment.function
(secondary_constructor "constructor" @name) @segment.constructor

(type_alias type: (_) @name) @segment.type_alias

(property_declaration (modifiers (property_modifier)) (variable_declaration . (identifier) @name)) @segment.constant
(source_file (property_declaration (variable_declaration . (identifier) @name)) @segment.global)
(class_body (property_declaration (variable_declaration . (identifier) @name)) @segment.property)
(enum_class_body (property_declaration (variable_declaration . (identifier) @name)) @segment.property)
(class_parameter ["val" "var"] . (identifier) @name) @segment.property
