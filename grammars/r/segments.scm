; In `a <- b <- function() {}` both names are the function's: refine.ts follows such a chain to its end.
(binary_operator
  lhs: [(identifier) (string) (extract_operator)] @name
  operator: ["<-" "<<-" "="]
  rhs: [
    (function_definition)
    (parenthesized_expression (function_definition))
    (binary_operator operator: ["<-" "<<-" "="])
  ]) @segment.function
(binary_operator
  lhs: (parenthesized_expression (function_definition) @value)
  operator: ["->" "->>"]
  rhs: [(identifier) (string)] @name) @segment.function

; refine.ts reads the arguments of these calls.
((call function: [(identifier) @_callee (namespace_operator rhs: (identifier) @_callee)]) @segment.class
  (#any-of? @_callee "setClass" "setClassUnion" "setRefClass" "R6Class" "new_class"
    "setGeneric" "setMethod" "setReplaceMethod" "assign"))
((call function: (extract_operator rhs: (identifier) @_callee)) @segment.method
  (#eq? @_callee "set"))
(argument name: [(identifier) (string)] @name value: (function_definition) @value) @segment.method

(program
  (binary_operator lhs: [(identifier) (string)] @name operator: ["<-" "<<-" "="]) @segment.global)
(program
  (binary_operator operator: ["->" "->>"] rhs: [(identifier) (string)] @name) @segment.global)
(program
  (if_statement
    (braced_expression
      (binary_operator lhs: [(identifier) (string)] @name operator: ["<-" "<<-" "="]) @segment.global)))
