(subroutine_declaration_statement (signature) @parameters)
(method_declaration_statement (signature) @parameters)
(mandatory_parameter (_ (varname) @parameter.name)) @parameter
(optional_parameter . (_ (varname) @parameter.name) default: (_)? @parameter.default) @parameter @parameter.optional
(slurpy_parameter (_ (varname) @parameter.name)) @parameter @parameter.optional

((comment) @doc (#not-match? @doc "^#!"))

[
  (conditional_statement) (elsif) (loop_statement) (for_statement) (cstyle_for_statement) (conditional_expression)
  (postfix_conditional_expression) (postfix_loop_expression) (postfix_for_expression) "&&" "||" "//" "and" "or"
] @branch

((_ function: (function) @_callee arguments: (list_expression . (_) @name . (anonymous_subroutine_expression))) @segment.test
  (#any-of? @_callee "subtest" "describe" "it"))
