(identifier) @value
(type_name) @type
(derived_type_member_expression . (_) @receiver (type_member) @inner @value) @outer
(subroutine_call subroutine: (_) @callee)
; `a(i)` is a call unless this file shows that `a` is an array or a string.
(call_expression . (identifier) @callee.guess)
(keyword_argument name: (_) @ignore)
(string_literal) @string

[(subroutine) (function) (module_procedure) (program)] @scope.function
(parameters (identifier) @local)
(sized_declarator . (identifier) @local)
((variable_declaration declarator: [(identifier) @local (init_declarator left: (identifier) @local)]) @statement
  (#match? @statement "^[cC][hH][aA][rR]|^[^:]*[dD][iI][mM][eE][nN][sS]"))
(assignment_statement left: [(identifier) @local (call_expression . (identifier) @local)])

(use_statement (module_name) @module) @imports
(include_statement path: (_) @module)
(preproc_include path: (_) @module)
