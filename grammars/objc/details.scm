; inherits: c
(method_parameter (method_type (_) @parameter.type) . (identifier) @parameter.name) @parameter
[(method_definition) (method_declaration)] @parameters
(catch_clause) @branch
