(attribute_list) @leading

(namespace_definition name: (_) @name) @segment.namespace

(class_declaration name: (_) @name (base_clause . (_) @extends)) @segment.class
(class_declaration name: (_) @name) @segment.class
(interface_declaration name: (_) @name (base_clause . (_) @extends)) @segment.interface
(interface_declaration name: (_) @name) @segment.interface
(trait_declaration name: (_) @name) @segment.trait
(enum_declaration name: (_) @name) @segment.enum

(function_definition name: (_) @name) @segment.function
((method_declaration name: (_) @name) @segment.constructor (#eq? @name "__construct"))
(method_declaration name: (_) @name body: (_)) @segment.method
(method_declaration name: (_) @name !body) @segment.method @header

(property_declaration (property_element name: (variable_name (name) @name))) @segment.property
(const_declaration (const_element . (name) @name)) @segment.constant
((function_call_expression
  function: (name) @call
  arguments: (arguments . (argument (_ . (string_content) @name .)))) @segment.constant
  (#eq? @call "define"))
