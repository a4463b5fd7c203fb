; A head is written as a call, so its arguments are the parameters.
(argument_list) @parameters
(signature (call_expression (argument_list) @parameters.any))
(argument_list (identifier) @parameter @parameter.name)
(argument_list (tuple_expression) @parameter @parameter.name)
(argument_list (unary_typed_expression (_) @parameter.type) @parameter)
(argument_list (typed_expression . (_) @parameter.name (_) @parameter.type .) @parameter)
(argument_list
  (assignment
    . [(identifier) @parameter.name (typed_expression . (_) @parameter.name (_) @parameter.type .)]
    (_) @parameter.default .) @parameter)
(argument_list
  (splat_expression [(identifier) @parameter.name (typed_expression . (_) @parameter.name (_) @parameter.type .)])
  @parameter @parameter.optional)

(source_file (string_literal) @doc)
(block (string_literal) @doc)

[(if_statement) (elseif_clause) (if_clause) (for_binding) (while_statement) (catch_clause) (ternary_expression)] @branch
((operator) @branch (#any-of? @branch "&&" "||"))

(struct_definition
  (block
    [(identifier) @name (typed_expression . (identifier) @name) (assignment . [(identifier) @name (typed_expression . (identifier) @name)])]
    @segment.field))
((macrocall_expression
  (macro_identifier) @_macro
  (macro_argument_list . (_) [(identifier) @name (assignment . (identifier) @name)] @segment.enum_member))
  (#eq? @_macro "@enum"))
((macrocall_expression (macro_identifier) @_macro (macro_argument_list (string_literal) @name)) @segment.test
  (#any-of? @_macro "@testset" "@testitem"))
