(parameters) @parameters
(parameter name: (_) @parameter.name type: (_) @parameter.type) @parameter
((decorator (call_expression function: (_) @_name arguments: (arguments (string) @doc.inside)))
  (#match? @_name "^(sys[.])?description$"))
[(ternary_expression) (for_expression) (if_expression) "&&" "||" "??"] @branch
