(function_statement (function_name) @name "{" @body) @segment.function

(class_statement . (simple_name) @name "{" @body) @segment.class
(class_statement . (simple_name) @name ":" . (_) @extends) @segment.class
(class_method_definition (simple_name) @name "{" @body) @segment.method
(class_property_definition (variable) @name) @segment.property

(enum_statement . (simple_name) @name "{" @body) @segment.enum

((assignment_expression (left_assignment_expression) @name) @segment.global
  (#match? @name "^[$]\\w+(:\\w+)?$")
  (#set! within "file"))

((command command_name: (command_name) @name) @segment.export
  (#eq? @name "Export-ModuleMember"))
((command command_name: (command_name) @command) @segment.constant
  (#match? @command "^(New|Set)-Variable$"))
