(identifier) @value
(type_identifier) @type
(field_expression value: (_) @receiver field: (_) @inner) @outer
(stable_type_identifier . (_) @receiver (type_identifier) @inner) @outer
(generic_function function: (_) @inner) @outer
(generic_type type: (_) @inner) @outer
(call_expression function: (_) @callee)
(instance_expression . (_) @callee)
(infix_expression left: (_) @receiver operator: (identifier) @call)
(extends_clause type: (type_identifier) @bases)
(annotation) @decorator
[(string) (interpolated_string)] @string
(package_clause name: (_) @ignore)

[(function_definition) (function_declaration) (class_definition) (block) (lambda_expression) (case_clause)] @scope
(type_parameters name: (identifier) @type @local)
[
  (parameter name: (_) @local) (binding name: (_) @local) (lambda_expression parameters: (identifier) @local)
  (block (val_definition pattern: (identifier) @local)) (block (var_definition pattern: (identifier) @local))
]

((import_declaration) @module @imports (#set! form "^import\\s+(?<name>[^]+)"))
