[
  (function_declaration parameters: (_) @parameters)
  (generator_function_declaration parameters: (_) @parameters)
  (function_expression parameters: (_) @parameters)
  (generator_function parameters: (_) @parameters)
  (arrow_function parameters: (_) @parameters)
  (method_definition parameters: (_) @parameters)
]
(arrow_function parameter: (_) @parameters @parameter @parameter.name)

((comment) @doc (#match? @doc "^/[*][*][^*/]"))
(comment) @doc.skip

["if" "for" "while" "case" (catch_clause) (ternary_expression) "&&" "||" "??" "&&=" "||=" "??="] @branch

; `it("a", f)`, `describe.skip("a", f)` and `test.each(cases)("a", f)`
((call_expression
  function: (_) @_callee
  arguments: (arguments . [(string) (template_string) (identifier) (member_expression) (binary_expression)] @name
    [(arrow_function) (function_expression)])) @segment.test
  (#match? @_callee "^(Deno[.]|t[.])?([xf]?(describe|it)|x?test|suite|context|specify)([.](only|skip|todo|each|for|concurrent|sequential|serial|parallel|failing|fails|describe|if|skipIf|runIf|todoIf))*($|[(`<])"))
