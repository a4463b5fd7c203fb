(parameters) @parameters
(parameters (identifier) @parameter @parameter.name)
(typed_parameter . (identifier) @parameter.name type: (_) @parameter.type) @parameter
(default_parameter name: (_) @parameter.name value: (_) @parameter.default) @parameter
(typed_default_parameter name: (_) @parameter.name type: (_) @parameter.type value: (_) @parameter.default) @parameter
(parameters
  [(list_splat_pattern (identifier) @parameter.name) (dictionary_splat_pattern (identifier) @parameter.name)]
  @parameter @parameter.optional)
(typed_parameter
  [(list_splat_pattern (identifier) @parameter.name) (dictionary_splat_pattern (identifier) @parameter.name)]
  type: (_) @parameter.type) @parameter @parameter.optional

([
  (function_definition body: (block . (expression_statement . (string) @doc.inside .)))
  (class_definition body: (block . (expression_statement . (string) @doc.inside .)))
] (#match? @doc.inside "^[rRuU]?[\"']"))

["if" "elif" "for" "while" "except" "and" "or"] @branch
((case_clause . (case_pattern) @branch) (#not-eq? @branch "_"))

((class_definition
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment left: (identifier) @name right: (_)) @segment.enum_member)))
  (#match? @_bases "(Enum|Flag)\\s*[,)]")
  (#not-match? @name "^_.*_$"))
((assignment left: (identifier) @name) @segment.field (#set! within "class"))
