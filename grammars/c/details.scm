; inherits: c/details-shared.scm
; Old style: `f(a, b) int a; { }`
(parameter_list (identifier) @parameter @parameter.name)
(variadic_parameter) @parameter @parameter.name @parameter.optional
