(function_declaration name: (_) @name body: (_)) @segment.function
(function_declaration name: (_) @name !body) @segment.function @header

; The refine hook finds the receiver's type, and an interface's base.
(method_declaration receiver: (_) @receiver name: (_) @name) @segment.method
(type_spec type: (interface_type (method_elem name: (_) @name) @segment.method @header))

(type_spec name: (_) @name type: (struct_type)) @segment.struct
(type_spec name: (_) @name type: (interface_type) @members) @segment.interface
(type_spec name: (_) @name) @segment.typedef
(type_alias name: (_) @name) @segment.type_alias

(source_file (const_declaration (const_spec (identifier) @name) @segment.constant))
(source_file (var_declaration (var_spec (identifier) @name) @segment.global))
(source_file (var_declaration (var_spec_list (var_spec (identifier) @name) @segment.global)))
