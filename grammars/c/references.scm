(identifier) @value
(type_identifier) @type
(field_expression argument: (_) @receiver field: (_) @inner) @outer
(field_expression field: (field_identifier) @value)
(parenthesized_expression (_) @inner) @outer
(call_expression function: (_) @callee)
(call_expression function: (parenthesized_expression (pointer_expression argument: (_) @callee)))
(preproc_arg) @tokens
(string_content) @string
((preproc_arg) @string (#match? @string "##"))
[(attribute_specifier) (attribute_declaration)] @decorator

; A declaration is a scope so that a prototype's parameters stay in it.
[
  (function_definition) (compound_statement) (for_statement) (declaration) (field_declaration) (type_definition)
  (preproc_function_def)
] @scope
(preproc_params (identifier) @local)
(parameter_declaration declarator: (_) @local)
((compound_statement (declaration declarator: (_) @local.outer) @statement) (#not-match? @statement "^extern"))
(for_statement initializer: (declaration declarator: (_) @local.outer))
(init_declarator declarator: (_) @inner) @outer
(pointer_declarator declarator: (_) @inner) @outer
(array_declarator declarator: (_) @inner) @outer
(function_declarator declarator: (parenthesized_declarator (_) @inner)) @outer

((preproc_include path: (_) @module) (#set! imported "*"))
