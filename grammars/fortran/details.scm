(parameters) @parameters
(parameters (identifier) @parameter @parameter.name)
(variable_declaration
  type: (_) @parameter.type
  declarator: [(identifier) @parameter.declared (sized_declarator . (identifier) @parameter.declared)])
((variable_declaration
  attribute: (_) @parameter.optional
  declarator: [(identifier) @parameter.declared (sized_declarator . (identifier) @parameter.declared)])
  (#like? @parameter.optional "^optional$"))

((comment) @doc (#match? @doc "^![>!]"))
(comment) @doc.skip

[(if_statement) (arithmetic_if_statement) (elseif_clause) (do_statement) (case_value_range_list)] @branch
(logical_expression operator: [".and." ".or."] @branch)

(derived_type_definition
  (variable_declaration
    declarator: [(identifier) @name (_ . (identifier) @name) (_ . (sized_declarator . (identifier) @name))]) @segment.field)

((comment) @directive (#like? @directive "^[!c*]([$]|(dir|dec|gcc)[$])"))
