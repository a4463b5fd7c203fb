(function_definition name: (word) @name) @segment.function

((declaration_command
  "readonly"
  [(variable_name) @name (variable_assignment name: (variable_name) @name)]) @segment.constant
  (#set! within "file"))
((declaration_command
  "export"
  [(variable_name) @name (variable_assignment name: (variable_name) @name)]) @segment.export
  (#set! within "file"))
((program (variable_assignment name: (variable_name) @name) @segment.global))
