; The parameters, and their defaults, are children of the function itself.
[(function_declaration) (protocol_function_declaration) (init_declaration) (subscript_declaration)] @parameters
(parameter (simple_identifier) @parameter.name . ":" (_) @parameter.type .) @parameter
(parameter "..." @parameter.optional) @parameter
(_ (parameter) @parameter . default_value: (_) @parameter.default)

([(comment) (multiline_comment)] @doc (#match? @doc "^(///([^/]|$)|/[*][*][^*/])"))
[(comment) (multiline_comment)] @doc.skip

[
  (if_statement) (guard_statement) (for_statement) (while_statement) (repeat_while_statement) (catch_block)
  (ternary_expression) (conjunction_expression) (disjunction_expression) (nil_coalescing_expression)
] @branch
(switch_entry (switch_pattern)) @branch

(enum_entry name: (simple_identifier) @name) @segment.enum_member
