(variable_declaration (assignment_statement) @wrapped) @wrapper

(function_declaration name: (identifier) @name parameters: (_) @header) @segment.function
(function_declaration name: (dot_index_expression table: (_) @parent field: (_) @name) parameters: (_) @header) @segment.function
(function_declaration name: (method_index_expression table: (_) @parent method: (_) @name) parameters: (_) @header) @segment.method

(assignment_statement
  (variable_list . [(identifier) @name (dot_index_expression table: (_) @parent field: (_) @name)])
  (expression_list . (function_definition parameters: (_) @header) @value)) @segment.function
(field name: (identifier) @name value: (function_definition parameters: (_) @header) @value) @segment.function

((chunk
  [(assignment_statement (variable_list (identifier) @name)) @segment.constant
   (variable_declaration (assignment_statement (variable_list (identifier) @name)) @segment.constant)])
  (#match? @name "^_*[A-Z][A-Z0-9_]+$"))
(chunk
  [(assignment_statement (variable_list (identifier) @name)) @segment.global
   (variable_declaration (assignment_statement (variable_list (identifier) @name)) @segment.global)])
