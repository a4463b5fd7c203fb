(function_statement (function_name) @name "{" @body) @segment.function
; A function that is too damaged to parse.
(ERROR ["function" "filter" "workflow"] @keyword . (function_name) @name @segment.function)

(class_statement "class" . (simple_name) @name "{" @body) @segment.class
(class_statement (simple_name) @name . ":" . [(simple_name) (type_spec)] @extends) @segment.class
(class_method_definition (simple_name) @name "{" @body) @segment.method
(class_property_definition (variable) @name) @segment.property
(enum_statement (simple_name) @name "{" @body) @segment.enum

(class_statement (attribute_list) @leading)
(enum_statement (attribute_list) @leading)
(class_method_definition (attribute) @leading)

; refine.ts names these, and tells a constant from a global.
(program
  (statement_list
    (pipeline (assignment_expression (left_assignment_expression) @target) @segment.global)))
((assignment_expression (left_assignment_expression) @target) @segment.global
  (#match? @target "[$][{]?([sS][cC][rR][iI][pP][tT]|[gG][lL][oO][bB][aA][lL]):")
  (#set! within "file"))
; `$b` in `$a = $b = 1`, and each name in `$a, $b = 1, 2`.
((assignment_expression
  value: (pipeline (assignment_expression (left_assignment_expression) @target) @segment.global))
  (#set! within "file"))
((assignment_expression
  (left_assignment_expression
    (logical_expression (bitwise_expression (comparison_expression (additive_expression (multiplicative_expression
      (format_expression (range_expression (array_literal_expression (unary_expression) @name))))))))) @target)
  @segment.global
  (#match? @target ",")
  (#set! within "file"))
((command command_name: (command_name) @command) @segment.global
  (#match? @command "-[vV][aA][rR][iI][aA][bB][lL][eE]$")
  (#set! within "file"))
((command command_name: (command_name) @command) @segment.export
  (#match? @command "-[mM][oO][dD][uU][lL][eE][mM]"))
