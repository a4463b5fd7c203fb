(parameters) @parameters
(parameter pattern: (_) @parameter.name type: (_) @parameter.type) @parameter
(self_parameter (self) @parameter.name) @parameter
(variadic_parameter "..." @parameter.name) @parameter @parameter.optional

([(line_comment outer: (_)) (block_comment outer: (_))] @doc (#set! gap "1"))
[(line_comment inner: (_)) (block_comment inner: (_))] @doc.inside
[(line_comment) (block_comment) (attribute_item)] @doc.skip

[(if_expression) (while_expression) (for_expression) (loop_expression)] @branch
(binary_expression operator: ["&&" "||"] @branch)
(let_chain "&&" @branch)
(let_declaration "else" @branch)
((match_arm pattern: (_) @branch) (#not-eq? @branch "_"))

(field_declaration name: (_) @name) @segment.field
(enum_variant name: (_) @name) @segment.enum_member
