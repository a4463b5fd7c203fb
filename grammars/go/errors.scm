((source_file) @error (#set! message "Missing the package clause"))
(source_file (package_clause)) @allowed
((source_file
  [(package_clause) (import_declaration) (function_declaration) (var_declaration) (const_declaration) (type_declaration)]
  (package_clause) @error)
  (#set! message "The package clause must come first"))
((source_file
  [(function_declaration) (method_declaration) (var_declaration) (const_declaration) (type_declaration)]
  (import_declaration) @error)
  (#set! message "Imports must come before other declarations"))
((source_file [
  (expression_statement) (assignment_statement) (short_var_declaration) (inc_statement) (dec_statement)
  (send_statement) (block) (labeled_statement) (if_statement) (for_statement) (return_statement) (go_statement)
  (defer_statement) (expression_switch_statement) (type_switch_statement) (select_statement)
] @error) (#set! message "A statement stands outside a function"))

; A line end after a value ends the statement. The grammar passes over it where no statement can end.
([
  (argument_list [(_expression) (variadic_argument)] @error)
  (literal_value [(literal_element) (keyed_element)] @error)
  (parameter_list [(parameter_declaration) (variadic_parameter_declaration)] @error)
  (type_parameter_list (type_parameter_declaration) @error)
  (type_arguments (type_elem) @error)
]
  (#text-after? @error "[ \\t\\r]*(?://|\\n)")
  (#set! message "Missing \",\" at the end of the line"))
([
  (binary_expression left: (_) @error)
  (selector_expression operand: (_) @error)
  (call_expression function: (_) @error)
  (parenthesized_expression (_expression) @error)
  (keyed_element key: (_) @error)
  (composite_literal type: (_) @error)
  (parameter_declaration name: (_) @error)
  (var_spec name: (_) @error)
  (type_spec name: (_) @error)
  (import_spec name: (package_identifier) @error)
  (func_literal parameters: (_) @error)
  (func_literal result: (_) @error)
  (if_statement condition: (_) @error)
  (for_statement [(_expression) (range_clause)] @error)
  (expression_switch_statement value: (_) @error)
]
  (#text-after? @error "[ \\t\\r]*(?://|\\n)")
  (#set! message "The line ends too early"))

([(literal_value "{" . "," @error) (parameter_list "(" . "," @error)] (#set! message "Missing a value before the comma"))
; The grammar may take the `b` of `(a int, b, c string)` for a type.
((parameter_list
  (parameter_declaration name: (_))
  [(parameter_declaration !name) (variadic_parameter_declaration !name)] @error)
  (#not-text-at? @error "[^\\s,.*\\[({)]+\\s*(?:,(?!\\s*\\))|/[/*])")
  (#set! message "Named and unnamed parameters are mixed"))
((parameter_list (parameter_declaration !name) @error . (parameter_declaration name: (_)))
  (#not-text-at? @error "[^\\s,.*\\[({)]+\\s*(?:,|/[/*])")
  (#set! message "Named and unnamed parameters are mixed"))
([(go_statement (_expression) @error) (defer_statement (_expression) @error)] (#set! message "Expected a call"))
[(go_statement (call_expression) @allowed) (defer_statement (call_expression) @allowed)]
[(go_statement (type_conversion_expression) @allowed) (defer_statement (type_conversion_expression) @allowed)]
((parameter_list (parameter_declaration !name) @error . (variadic_parameter_declaration name: (_)))
  (#set! message "Missing this parameter's type"))
; The grammar splits `&&`, `++` and `--` in two where a value is missing.
([(unary_expression operator: ["&" "+" "-"] @error) (binary_expression operator: ["+" "-"] @error)]
  (#text-at? @error "&&|\\+\\+|--")
  (#set! message "Missing a value"))
