; The first argument is the name.
[(function_command) (macro_command)] @parameters.any
(function_command (argument_list . (argument) (argument) @parameter @parameter.name))
(macro_command (argument_list . (argument) (argument) @parameter @parameter.name))

[(line_comment) (bracket_comment)] @doc

[(if_command) (elseif_command) (foreach_command) (while_command)] @branch
((unquoted_argument) @branch (#any-of? @branch "AND" "OR"))

((normal_command (identifier) @_command (argument_list . (argument) @_keyword . (argument) @name)) @segment.test
  (#like? @_command "^add_test$")
  (#eq? @_keyword "NAME"))
