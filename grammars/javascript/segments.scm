; TypeScript and TSX use these rules too. Each child in a pattern costs milliseconds to compile for those
; grammars, so most patterns name a node alone, and refine.ts reads its name, its binding and its `export`.

(decorator) @leading

[(function_declaration) (generator_function_declaration)] @segment.function
[(arrow_function) (function_expression) (generator_function)] @segment.function
[(class_declaration) (class)] @segment.class
(method_definition) @segment.method

; Only those of a module or a namespace are kept; `const` makes them constants.
[
  (variable_declarator name: (identifier) @name)
  (array_pattern (identifier) @name)
  (object_pattern (shorthand_property_identifier_pattern) @name)
  (object_assignment_pattern left: (shorthand_property_identifier_pattern) @name)
  (pair_pattern value: (identifier) @name)
  (assignment_pattern left: (identifier) @name)
  (rest_pattern (identifier) @name)
] @segment.global

(export_statement !declaration) @segment.export
(export_specifier) @segment.export

; `exports.a = 1` and `window.a = 1`
(program (expression_statement (assignment_expression) @segment.export))
; `module.exports = { a, b: 1 }`
((assignment_expression left: (_) @target right: (object (_) @segment.export))
  (#any-of? @target "module.exports" "exports"))
