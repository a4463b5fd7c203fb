; The patterns of the first equation.
(function patterns: (patterns) @parameters)
(patterns (_) @parameter @parameter.name)

((haddock) @doc (#match? @doc "^(--|[{]-)\\s*[|]") (#set! gap "1"))
; With CRLF, the grammar ends a haddock at its first line.
((haddock) . (comment)+ @doc)
[(comment) (pragma)] @doc.skip

(conditional) @branch
((guards) @branch (#not-eq? @branch "otherwise"))
((alternative pattern: (_) @branch) (#not-eq? @branch "_"))
((operator) @branch (#any-of? @branch "&&" "||"))

(field name: (field_name) @name) @segment.field
(data_constructor constructor: [(prefix name: (_) @name) (record name: (_) @name)]) @segment.enum_member
(gadt_constructor name: (_) @name) @segment.enum_member
