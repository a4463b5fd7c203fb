[(parameter_list) (bracketed_parameter_list)] @parameters
(record_declaration (parameter_list) @parameters.any)
(class_declaration (parameter_list) @parameters.any)
(struct_declaration (parameter_list) @parameters.any)
(delegate_declaration (parameter_list) @parameters.any)
(indexer_declaration (bracketed_parameter_list) @parameters.any)

(parameter name: (_) @parameter.name) @parameter
(parameter type: (_) @parameter.type) @parameter
(parameter "=" (_) @parameter.default) @parameter
; The grammar gives a `params` array no node of its own.
(parameter_list type: (_) @parameter.type . name: (_) @parameter @parameter.name @parameter.optional)
(bracketed_parameter_list type: (_) @parameter.type . name: (_) @parameter @parameter.name @parameter.optional)

((comment) @doc (#match? @doc "^(///([^/]|$)|/[*][*][^*/])") (#set! strip "</?summary>") (#set! gap "1"))
(comment) @doc.skip

[
  (if_statement) (for_statement) (foreach_statement) (while_statement) (do_statement) (catch_clause)
  (conditional_expression) "&&" "||" "??" "??="
] @branch
(switch_section "case" @branch)
((switch_expression_arm . (_) @branch) (#not-eq? @branch "_"))

(enum_member_declaration name: (_) @name) @segment.enum_member
