; inherits: c/details-shared.scm
(optional_parameter_declaration default_value: (_) @parameter.default) @parameter @parameter.type
(optional_parameter_declaration declarator: (identifier) @parameter.name) @parameter
(variadic_parameter_declaration) @parameter @parameter.type @parameter.optional
(parameter_list "..." @parameter @parameter.name @parameter.optional)
(reference_declarator (identifier) @parameter.name)
(variadic_declarator (identifier) @parameter.name)

[(for_range_loop) (catch_clause)] @branch
(binary_expression operator: ["and" "or"] @branch)
