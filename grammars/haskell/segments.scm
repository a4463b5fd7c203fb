(data_type name: (_) @name) @segment.type
(newtype name: (_) @name) @segment.type
(type_family name: (_) @name) @segment.type
(data_family name: (_) @name) @segment.type
(type_synomym name: (_) @name) @segment.type_alias

(class name: (_) @name) @segment.class
(instance name: (_) @name patterns: (_) @header) @segment.impl

; The refine hook joins a function's type signature and its equations.
(declarations [(signature) (function) (bind)] @segment.function)
(class_declarations [(signature) (function) (bind)] @segment.function)
(instance_declarations [(signature) (function) (bind)] @segment.function)
(local_binds [(signature) (function) (bind)] @segment.function @local)
