; The rules that JavaScript, TypeScript and TSX share.

[(identifier) (shorthand_property_identifier) (shorthand_property_identifier_pattern)] @value
(member_expression object: (_) @receiver property: (_) @inner @value) @outer
(call_expression function: (_) @callee)
(new_expression constructor: (_) @callee)
(parenthesized_expression (_) @inner) @outer
; `(0, a.b)()`, as compilers write it.
(sequence_expression (_) @inner .) @outer

(decorator) @decorator
(string_fragment) @string
(arguments (new_expression constructor: (identifier) @handed))
(pair value: (new_expression constructor: (identifier) @handed))
(array (new_expression constructor: (identifier) @handed))
[(function_expression name: (_) @handed) (generator_function name: (_) @handed) (class name: (_) @handed)]
(assignment_expression left: (identifier) @handed right: [(function_expression) (arrow_function) (class) (assignment_expression)])
(variable_declarator name: (identifier) @handed value: [(assignment_expression) (parenthesized_expression (assignment_expression))])
((assignment_expression left: (member_expression object: (identifier) @target property: (_) @handed))
  (#any-of? @target "window" "globalThis" "global" "self"))
(call_expression function: (subscript_expression object: (this)) @anyMember)

[
  (function_declaration) (function_expression) (generator_function_declaration) (generator_function)
  (arrow_function) (method_definition) (class_static_block)
] @scope.function
[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body) (class)] @scope

(formal_parameters (_) @local)
(lexical_declaration (variable_declarator name: (_) @local))
(variable_declaration (variable_declarator name: (_) @local.function))
(array_pattern (_) @inner) @outer
(object_pattern (_) @inner) @outer
(rest_pattern (_) @inner) @outer
(assignment_pattern left: (_) @inner) @outer
(object_assignment_pattern left: (_) @inner) @outer
(pair_pattern value: (_) @inner) @outer
(arrow_function parameter: (_) @local)
(catch_clause parameter: (_) @local)
(for_in_statement kind: _ left: (_) @local)
(function_declaration name: (_) @local.outer)
(generator_function_declaration name: (_) @local.outer)
(function_expression name: (_) @local)
(generator_function name: (_) @local)
(class_declaration name: (_) @local)
(class name: (_) @local)

[(import_statement) (export_statement)] @hook.statement
((call_expression function: [(identifier) (import)] @target) @hook.require (#any-of? @target "require" "import"))
((assignment_expression left: (_) @target) @hook.exports (#match? @target "^(module[.])?exports([.][\\w$]+)?$"))
