(module_declaration name: (_) @name) @segment.module

(class_declaration name: (_) @name superclass: (superclass (_) @extends)) @segment.class
(class_declaration name: (_) @name) @segment.class
(interface_declaration name: (_) @name (extends_interfaces (type_list . (_) @extends))) @segment.interface
(interface_declaration name: (_) @name) @segment.interface
(annotation_type_declaration name: (_) @name) @segment.interface
(enum_declaration name: (_) @name) @segment.enum
(record_declaration name: (_) @name) @segment.record

(constructor_declaration name: (_) @name) @segment.constructor
(compact_constructor_declaration name: (_) @name) @segment.constructor
(method_declaration name: (_) @name body: (_)) @segment.method
(method_declaration name: (_) @name !body) @segment.method @header
(annotation_type_element_declaration name: (_) @name) @segment.method @header

(constant_declaration declarator: (variable_declarator name: (_) @name)) @segment.constant
; The refine hook makes the static final ones constants.
(field_declaration declarator: (variable_declarator name: (_) @name)) @segment.field
