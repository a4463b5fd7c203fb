(identifier) @value
(field_expression value: (_) @receiver (_) @inner .) @outer
[(parametrized_type_expression . (_) @inner) (macro_identifier (_) @inner)] @outer
[(call_expression . (_) @callee) (broadcast_call_expression . (_) @callee) (macrocall_expression . (_) @callee)]
(typed_expression (_) @types .)
(content) @string
(argument_list (assignment . (identifier) @ignore))

; A function's header is a call to the grammar.
[(function_definition) (macro_definition) (arrow_function_expression) (assignment . (call_expression))] @scope.function
[(assignment . (_) @local) (arrow_function_expression . (_) @local) (for_binding . (_) @local)]
[(where_expression . (_) @inner) (typed_expression . (_) @inner . (_)) (splat_expression (_) @inner)] @outer
[
  (signature [(call_expression . (_) @head) (_ . (call_expression . (_) @head)) (_ . (_ . (call_expression . (_) @head)))])
  (assignment . [(call_expression . (_) @head) (_ . (call_expression . (_) @head))])
]
[
  (signature [(call_expression (argument_list (_) @local)) (_ . (call_expression (argument_list (_) @local)))])
  (assignment . (call_expression (argument_list (_) @local)))
]

[(using_statement [(identifier) (import_path)] @module @ignore) (import_statement [(identifier) (import_path)] @module @ignore)]
(selected_import . (_) @module @ignore) @imports
((call_expression . (identifier) @target (argument_list . (string_literal) @module)) (#eq? @target "include"))
(export_statement (identifier) @exported)
