; C++ uses these rules too. Where @name is a whole declarator, refine.ts finds the name in it, and the type.

(function_definition declarator: (_) @name) @segment.function

((declaration declarator: (_) @name) @segment.constant
  (#set! within "file namespace class struct union"))

(type_definition declarator: (_) @name) @segment.typedef

(struct_specifier name: (_) @name body: (_)) @segment.struct
(union_specifier name: (_) @name body: (_)) @segment.union
(enum_specifier name: (_) @name body: (_)) @segment.enum

(preproc_def name: (_) @name) @segment.macro
(preproc_function_def name: (_) @name parameters: (_) @header) @segment.macro_function
