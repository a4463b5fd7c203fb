(identifier) @value
[(dot_index_expression table: (_) @receiver field: (_) @inner) (method_index_expression table: (_) @receiver method: (_) @inner)] @outer
(function_call name: (_) @callee)
(field . name: (identifier) @ignore . "=")
(string_content) @string

[(function_declaration) (function_definition) (block) (for_statement)] @scope
(parameters name: (_) @local)
(function_declaration "local" name: (_) @local.outer)
(variable_declaration [(variable_list name: (_) @local) (assignment_statement (variable_list name: (_) @local))]) @declaration
(for_generic_clause (variable_list name: (_) @local))
(for_numeric_clause name: (_) @local)

((function_call name: (identifier) @target arguments: (arguments . (string) @module)) (#any-of? @target "require" "dofile"))
