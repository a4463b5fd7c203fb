(parameter_declaration name: (_) @name) @segment.parameter
(variable_declaration name: (_) @name) @segment.global
(resource_declaration name: (_) @name type: (_) @header) @segment.resource
[(module_declaration name: (_) @name path: (_) @header) (test_declaration name: (_) @name path: (_) @header)] @segment.module
(output_declaration name: (_) @name @exported) @segment.export
(type_declaration name: (_) @name) @segment.type_alias
(function_declaration name: (_) @name type: (_) @header) @segment.function

([
  (variable_declaration (decorator) @exported name: (_) @name) @segment.global
  (type_declaration (decorator) @exported name: (_) @name) @segment.type_alias
  (function_declaration (decorator) @exported name: (_) @name) @segment.function
] (#match? @exported "^@(sys[.])?export[(]"))
