; A head is written as a call, so its arguments are the parameters.
((call
  target: (identifier) @_keyword
  (arguments . [(call (arguments) @parameters.any) (binary_operator left: (call (arguments) @parameters.any) operator: "when")]))
  (#match? @_keyword "^def(p|delegate|np?|macrop?|guardp?)?$"))
(arguments (binary_operator left: (_) @parameter.name operator: "\\\\" right: (_) @parameter.default) @parameter)
(arguments (call (arguments (_) @parameter @parameter.name)))
(arguments (binary_operator left: (call (arguments (_) @parameter @parameter.name)) operator: "when"))

((unary_operator operator: "@" operand: (call target: (identifier) @_attribute (arguments [(string) (sigil)] @doc.text))) @doc
  (#any-of? @_attribute "doc" "typedoc")
  (#set! gap "1"))
((unary_operator operator: "@" operand: (call target: (identifier) @_attribute (arguments [(string) (sigil)] @doc.text))) @doc.inside
  (#eq? @_attribute "moduledoc"))
((unary_operator operator: "@" operand: (call target: (identifier) @_attribute)) @doc.skip
  (#any-of? @_attribute "doc" "deprecated"))
(comment) @doc.skip

((call target: (identifier) @branch) (#any-of? @branch "if" "unless" "for" "with"))
((do_block (stab_clause left: (_) @branch)) (#not-any-of? @branch "_" "true"))
(rescue_block (stab_clause) @branch)
(catch_block (stab_clause) @branch)
["&&" "||" "and" "or"] @branch

((call
  target: (identifier) @_keyword
  (arguments [(list (atom) @name @segment.field) (list (keywords (pair key: (_) @name) @segment.field)) (keywords (pair key: (_) @name) @segment.field)]))
  (#any-of? @_keyword "defstruct" "defexception")
  (#set! strip "^:|:\\s*$"))
((call target: (identifier) @_callee (arguments . (string) @name) (do_block)) @segment.test
  (#any-of? @_callee "describe" "test"))
