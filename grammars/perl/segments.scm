(package_statement name: (_) @name) @segment.module
(class_statement name: (_) @name) @segment.class
((class_statement name: (_) @name (attrlist (attribute name: (_) @attribute value: (_) @extends))) @segment.class
  (#eq? @attribute "isa"))

(subroutine_declaration_statement name: (_) @name body: (_)) @segment.function
(method_declaration_statement name: (_) @name body: (_)) @segment.method

((use_statement module: (_) @pragma (list_expression . (autoquoted_bareword) @name)) @segment.constant
  (#eq? @pragma "constant"))
((use_statement
  module: (_) @pragma
  (anonymous_hash_expression
    (list_expression [(autoquoted_bareword) @name (list_expression (autoquoted_bareword) @name)]))) @segment.constant
  (#eq? @pragma "constant"))

((expression_statement
  [(variable_declaration "our" [(scalar) (array) (hash)] @name)
   (assignment_expression left: (variable_declaration "our" [(scalar) (array) (hash)] @name))]) @segment.global
  (#set! within "file module class"))
