(method_declaration parameters: (_) @parameters)
(record_declaration parameters: (_) @parameters.any)
(source_file (variable_declaration (variable_declarator value: (closure parameters: (_) @parameters))))
(parameter type: (_)? @parameter.type name: (_) @parameter.name value: (_)? @parameter.default) @parameter
(parameter "..." @parameter.optional) @parameter

((block_comment) @doc (#match? @doc "^/[*][*][^*/]") (#set! gap "1"))
[(line_comment) (block_comment)] @doc.skip

["if" "for" "while" "case" "catch" (ternary_expression) "&&" "||"] @branch

(enum_constant name: (_) @name) @segment.enum_member
