(identifier) @value
(field_expression object: (_) @receiver member: (_) @inner) @outer
((field_expression !object member: (_) @inner @value) @outer (#set! receiver "…"))
(call_expression function: (_) @callee)
(struct_initializer . (_) @callee)
(builtin_function (builtin_identifier) @call)
(parameter type: (_) @types)
(string_content) @string

[(function_declaration) (block) (for_statement) (while_statement) (if_statement)] @scope
[(parameter name: (_) @local) (payload (identifier) @local)]
(block (variable_declaration ["const" "var"] . (identifier) @local))

((builtin_function (builtin_identifier) @target (arguments (string) @module)) (#eq? @target "@import"))
