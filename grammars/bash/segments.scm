(function_definition name: (word) @name) @segment.function

; refine.ts decides between global, constant and export.
(declaration_command
  ["declare" "typeset" "readonly" "export"]
  [(variable_name) @name (variable_assignment name: (variable_name) @name)]) @segment.global

((variable_assignment name: (variable_name) @name "=") @segment.global
  (#set! within "file"))
