(annotation) @leading

(class_definition name: (_) @name) @segment.class
(trait_definition name: (_) @name) @segment.trait
(object_definition name: (_) @name) @segment.object
(package_object name: (_) @name) @segment.object
(enum_definition name: (_) @name) @segment.enum
(given_definition name: (_) @name) @segment.impl
(given_definition !name return_type: (_) @name) @segment.impl
(type_definition name: (_) @name) @segment.type_alias

((function_definition name: (_) @name) @segment.constructor (#eq? @name "this"))
(function_definition name: (_) @name) @segment.function
(function_declaration name: (_) @name) @segment.function @header

(compilation_unit (val_definition pattern: (identifier) @name) @segment.constant)
(compilation_unit (var_definition pattern: (identifier) @name) @segment.global)
(template_body
  [(val_definition pattern: (identifier) @name)
   (var_definition pattern: (identifier) @name)
   (val_declaration name: (_) @name)
   (var_declaration name: (_) @name)] @segment.property)
