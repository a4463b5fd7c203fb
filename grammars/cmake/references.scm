(normal_command (identifier) @call)
(variable) @variable
[(unquoted_argument) (quoted_element)] @string

((normal_command (identifier) @target (argument_list . (argument) @module))
  (#match? @target "^(include|add_subdirectory|find_package|INCLUDE|ADD_SUBDIRECTORY|FIND_PACKAGE)$"))
