(function_value_parameters) @parameters
(class_parameters) @parameters.any
(parameter . (identifier) @parameter.name ":" (_) @parameter.type .) @parameter
(function_value_parameters (parameter) @parameter . "=" . (_) @parameter.default)
((function_value_parameters (parameter_modifiers) @parameter.optional . (parameter) @parameter)
  (#match? @parameter.optional "\\bvararg\\b"))
(class_parameter (identifier) @parameter.name . ":" . (_) @parameter.type) @parameter
(class_parameter "=" . (_) @parameter.default) @parameter
((class_parameter (modifiers) @parameter.optional) @parameter (#match? @parameter.optional "\\bvararg\\b"))

((block_comment) @doc (#match? @doc "^/[*][*][^*/]"))
[(line_comment) (block_comment)] @doc.skip

[(if_expression) (for_statement) (while_statement) (do_while_statement) (catch_block) "&&" "||" "?:"] @branch
(when_entry condition: (_)) @branch

(enum_entry (identifier) @name) @segment.enum_member
