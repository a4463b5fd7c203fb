; inherits: c

; A message is a call of its selector's first word. The other words are no names.
(message_expression receiver: (_) @receiver . method: (_) @call)
(message_expression method: (_) method: (_) @ignore)
[(method_definition (method_parameter) . (identifier) @ignore) (method_declaration (method_parameter) . (identifier) @ignore)]
[(selector_expression) @string (property_attributes_declaration) @ignore]
[(class_interface superclass: (_) @bases) (protocol_reference_list (identifier) @bases)]

[(method_definition) (method_declaration) (block_literal)] @scope
(method_parameter (identifier) @local)
(module_import path: (_) @module)
