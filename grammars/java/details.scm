(method_declaration parameters: (_) @parameters)
(constructor_declaration parameters: (_) @parameters)
(record_declaration parameters: (_) @parameters.any)
(formal_parameter type: (_) @parameter.type name: (_) @parameter.name !dimensions) @parameter
; `int a[]`
(formal_parameter type: (_) @parameter.type name: (_) @parameter.name dimensions: (_) @parameter.type) @parameter
(spread_parameter (_) @parameter.type . "..." (variable_declarator name: (_) @parameter.name)) @parameter @parameter.optional

((block_comment) @doc (#match? @doc "^/[*][*][^*/]") (#set! gap "1"))
((line_comment) @doc (#match? @doc "^///([^/]|$)"))
[(line_comment) (block_comment)] @doc.skip

["if" "for" "while" "case" "catch" (ternary_expression) "&&" "||"] @branch

(enum_constant name: (_) @name) @segment.enum_member
