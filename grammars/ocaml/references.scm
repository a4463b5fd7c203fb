[(value_name) (value_pattern) (constructor_name)] @value
[(type_constructor) (module_name)] @type
[(value_path (module_path)? @receiver (value_name) @inner) (constructor_path (module_path)? @receiver (constructor_name) @inner)] @outer
(application_expression function: (_) @callee)
(string_content) @string

[(let_binding) (let_expression) (fun_expression) (match_case)] @scope
(value_pattern) @local
(let_expression (value_definition (let_binding pattern: (value_name) @local.outer)))

[(open_module module: (module_path) @module @imports) (include_module module: (module_path) @module @imports)]
