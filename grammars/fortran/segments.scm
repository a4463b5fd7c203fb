(program (program_statement (name) @name) @header) @segment.program
(module (module_statement (name) @name) @header) @segment.module
(submodule (submodule_statement ancestor: (module_name) @extends (name) @name) @header) @segment.module

(subroutine (subroutine_statement name: (name) @name) @header) @segment.subroutine
(function (function_statement name: (name) @name) @header) @segment.function
(module_procedure (module_procedure_statement name: (name) @name) @header) @segment.subroutine

(interface
  (interface_statement [(name) (operator) (assignment) (defined_io_procedure)] @name) @header) @segment.interface

(derived_type_definition (derived_type_statement (type_name) @name) @header) @segment.derived_type

; refine.ts keeps the declarations that have the `parameter` attribute.
(variable_declaration declarator: (init_declarator left: (_) @name)) @segment.parameter
(parameter_statement (parameter_assignment . (identifier) @name)) @segment.parameter
(enumerator_statement declarator: [(identifier) @name (init_declarator left: (_) @name)]) @segment.parameter
