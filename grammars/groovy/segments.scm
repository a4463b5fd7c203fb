(class_declaration name: (_) @name superclass: (superclass . (_) @extends)?) @segment.class
(interface_declaration name: (_) @name superclass: (superclass . (_) @extends)?) @segment.interface
(trait_declaration name: (_) @name superclass: (superclass . (_) @extends)?) @segment.trait
(enum_declaration name: (_) @name) @segment.enum
(record_declaration name: (_) @name) @segment.record

((_ name: (identifier) @owner body: (_ (method_declaration !type name: (_) @name) @segment.constructor)) (#eq? @owner @name))
(method_declaration name: (_) @name body: (_)) @segment.function
(method_declaration name: (_) @name !body) @segment.function @header

((variable_declaration (modifiers) @words (variable_declarator name: (_) @name)) @segment.constant
  (#match? @words "\\bstatic\\s+final\\b|\\bfinal\\s+static\\b"))
[
  (class_body (variable_declaration (variable_declarator name: (_) @name)) @segment.field)
  (enum_body (variable_declaration (variable_declarator name: (_) @name)) @segment.field)
]
(source_file (variable_declaration (variable_declarator name: (_) @name value: (closure) @value @body)) @segment.function)
(source_file (variable_declaration (variable_declarator name: (_) @name)) @segment.global)
