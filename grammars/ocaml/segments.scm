(module_binding (module_name) @name) @segment.module
(module_type_definition (module_type_name) @name) @segment.interface
(class_binding (class_name) @name) @segment.class
(method_definition (method_name) @name) @segment.method

(type_binding name: (_) @name) @segment.type
(exception_definition (constructor_declaration . (constructor_name) @name)) @segment.exception

(let_binding pattern: [(value_name) @name (parenthesized_operator (_) @name)] . (parameter)) @segment.function
(let_binding
  pattern: [(value_name) @name (parenthesized_operator (_) @name)]
  body: [(fun_expression) (function_expression)]) @segment.function
(compilation_unit (value_definition (let_binding pattern: [(value_name) @name (parenthesized_operator (_) @name)]) @segment.constant))
(structure (value_definition (let_binding pattern: [(value_name) @name (parenthesized_operator (_) @name)]) @segment.constant))

(value_specification [(value_name) @name (parenthesized_operator (_) @name)]) @segment.function_prototype @header
(external [(value_name) @name (parenthesized_operator (_) @name)]) @segment.function_prototype @header
