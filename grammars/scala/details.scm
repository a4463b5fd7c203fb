; A definition may have several lists.
[(function_definition) (function_declaration)] @parameters
(_ class_parameters: (_)) @parameters.any
(function_definition (parameters (parameter name: (_) @parameter.name type: (_) @parameter.type) @parameter))
(function_declaration (parameters (parameter name: (_) @parameter.name type: (_) @parameter.type) @parameter))
(class_parameter name: (_) @parameter.name type: (_) @parameter.type) @parameter
(parameter default_value: (_) @parameter.default)
(class_parameter default_value: (_) @parameter.default)
(repeated_parameter_type) @parameter.optional

((block_comment) @doc (#match? @doc "^/[*][*][^*/]"))
[(comment) (block_comment)] @doc.skip

[(if_expression) (guard) (while_expression) (do_while_expression) (for_expression)] @branch
((case_clause pattern: (_) @branch) (#not-eq? @branch "_"))
((operator_identifier) @branch (#any-of? @branch "&&" "||"))

[(simple_enum_case name: (_) @name) (full_enum_case name: (_) @name)] @segment.enum_member
((call_expression function: (call_expression function: (identifier) @_callee arguments: (arguments . (string) @name)))
  @segment.test
  (#any-of? @_callee "describe" "it" "test"))
