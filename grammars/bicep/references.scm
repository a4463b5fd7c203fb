(identifier) @value
((type_identifier) @type (#not-any-of? @type "string" "int" "bool" "object" "array" "any"))
(member_expression object: (_) @receiver property: (_) @inner @value) @outer
(call_expression function: (_) @callee)
[(metadata_declaration name: (_) @ignore) (extension_statement (identifier) @ignore)]

[(function_declaration) (lambda_expression) (for_expression)] @scope
[(parameter name: (_) @local) (lambda_parameters (identifier) @local) (for_expression variable: (_) @local)]

[(module_declaration path: (_) @module) (test_declaration path: (_) @module) (using_statement path: (_) @module)]
(import_statement path: (_) @module) @import @imports
(import_specifier name: (identifier) @imported alias: (_)? @alias)
((namespace_import alias: (_) @alias) (#set! imported ""))
