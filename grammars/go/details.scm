(parameter_list) @parameters
(parameter_declaration name: (_) @parameter @parameter.name type: (_) @parameter.type)
(parameter_declaration !name type: (_) @parameter.type) @parameter
(variadic_parameter_declaration name: (_)? @parameter.name type: (_) @parameter.type) @parameter @parameter.optional

((comment) @doc (#not-match? @doc "^//(go:|nolint|line |export )"))
(comment) @doc.skip

[(if_statement) (for_statement) (expression_case) (type_case) (communication_case) "&&" "||"] @branch

((field_declaration name: (_) @name) @segment.field (#set! within "struct field"))
((field_declaration
  !name
  type: [(type_identifier) @name (qualified_type name: (_) @name) (generic_type type: (type_identifier) @name)])
  @segment.field
  (#set! within "struct field"))

((call_expression
  function: (selector_expression) @_callee
  arguments: (argument_list . (_) @name . (func_literal))) @segment.test
  (#any-of? @_callee "t.Run" "b.Run"))

((comment) @directive (#match? @directive "^//(go:|export | ?[+]build )"))
