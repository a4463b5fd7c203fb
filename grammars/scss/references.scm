(variable) @variable
(module_variable module: (_) @receiver name: (_) @variable)
(call_expression module: (_)? @receiver name: (_) @call)
(include_statement module: (_)? @receiver name: (_) @call)
(argument_name) @ignore
(string_value) @string

[(mixin_statement) (function_statement) (each_statement) (for_statement) (include_statement)] @scope
[(parameter name: (_) @local) (each_statement variable: (_) @local) (for_statement variable: (_) @local)]

[(use_statement path: (_) @module) (forward_statement path: (_) @module) (import_statement (string_value) @module)]
