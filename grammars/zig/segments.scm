(function_declaration "pub"? @exported name: (_) @name body: (_)) @segment.function
(function_declaration "pub"? @exported name: (_) @name !body) @segment.function @header

(variable_declaration "pub"? @exported "const" . (comment)* . (identifier) @name [(struct_declaration) (opaque_declaration)]) @segment.struct
(variable_declaration "pub"? @exported "const" . (comment)* . (identifier) @name [(enum_declaration) (error_set_declaration)]) @segment.enum
(variable_declaration "pub"? @exported "const" . (comment)* . (identifier) @name (union_declaration)) @segment.union

((variable_declaration "pub"? @exported "const" . (comment)* . (identifier) @name) @segment.constant
  (#set! within "file struct enum union"))
((variable_declaration "pub"? @exported "var" . (comment)* . (identifier) @name) @segment.global
  (#set! within "file struct enum union"))

(test_declaration [(string) (identifier)] @name) @segment.test
