; Code that is run from a string
((command_name) @risky
  (#match? @risky "(?i)^(iex|Invoke-Expression)$"))

(function_statement (function_name) @function)

((comment) @todo (#match? @todo "TODO|FIXME"))
