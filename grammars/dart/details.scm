(formal_parameter_list) @parameters
; The type is the declaration without its name.
(formal_parameter (identifier) @parameter.name) @parameter @parameter.type
(formal_parameter (_ (identifier) @parameter.name) .) @parameter
(optional_formal_parameters (formal_parameter) @parameter @parameter.optional)
(optional_formal_parameters "required" @parameter.required . (formal_parameter) @parameter)
(optional_formal_parameters (formal_parameter) @parameter . "=" . (_) @parameter.default . (selector)* @parameter.default)

((documentation_comment) @doc (#set! gap "1"))
(comment) @doc.skip

[
  (if_statement) (if_element) (for_statement) (for_element) (while_statement) (do_statement) (catch_clause)
  (conditional_expression) (switch_statement_case) (logical_and_operator) (logical_or_operator) "??" "??="
] @branch
((switch_expression_case) @branch (#not-match? @branch "^_\\s*=>"))

(enum_constant name: (_) @name) @segment.enum_member
((expression_statement
  . (identifier) @_callee
  . (selector (argument_part (arguments . (argument) @name (argument (function_expression)))))) @segment.test
  (#any-of? @_callee "group" "test" "testWidgets"))
