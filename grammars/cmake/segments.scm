(function_def (function_command (argument_list . (argument) @name)) @header) @segment.function
(macro_def (macro_command (argument_list . (argument) @name)) @header) @segment.macro

((normal_command (identifier) @command (argument_list . (argument) @name)) @segment.target
  (#any-of? @command
    "add_executable" "add_library" "add_custom_target" "ADD_EXECUTABLE" "ADD_LIBRARY" "ADD_CUSTOM_TARGET")
  (#set! within "file"))

((normal_command (identifier) @command (argument_list . (argument) @name)) @segment.global
  (#any-of? @command "set" "option" "SET" "OPTION")
  (#set! within "file"))
