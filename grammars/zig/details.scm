(parameters) @parameters
(parameter name: (_)? @parameter.name type: (_) @parameter.type) @parameter

((comment) @doc (#match? @doc "^///([^/]|$)"))
(comment) @doc.skip

["if" "for" "while" "catch" "orelse" "and" "or"] @branch
((switch_case) @branch (#not-match? @branch "^(inline\\s+)?else\\b"))

(enum_declaration (container_field name: (_) @name) @segment.enum_member)
(error_set_declaration (identifier) @name @segment.enum_member)
(container_field name: (_) @name) @segment.field
