([
  (arguments ["(" ","] . "," @error)
  (object ["{" ","] . "," @error)
  (object_pattern ["{" ","] . "," @error)
  (named_imports "{" . "," @error)
  (export_clause "{" . "," @error)
] (#set! message "Missing a value before the comma"))
((try_statement !handler !finalizer) @error (#set! message "Missing \"catch\" or \"finally\""))
((throw_statement "throw" @error) (#text-after? @error "[ \\t\\r]*\\n") (#set! message "Missing a value to throw"))
((expression_statement (function_expression !name) @error) (#set! message "Missing the function's name"))
((expression_statement (class !name) @error) (#set! message "Missing the class's name"))
; A statement that starts with `function` or `class` is a declaration, and ends at its brace.
((expression_statement [
  (assignment_expression left: (member_expression object: [(function_expression) (class)] "." @error))
  (call_expression function: (member_expression object: [(function_expression) (class)] "." @error))
]) (#set! message "Missing a value before the dot"))
((call_expression function: (identifier) @error arguments: (template_string))
  (#eq? @error "export")
  (#set! message "Missing \"default\" after \"export\""))
