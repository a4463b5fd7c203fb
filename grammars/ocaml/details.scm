; The parameters are children of the binding itself.
[(let_binding) (method_definition)] @parameters
(class_binding) @parameters.any
(let_binding (parameter) @parameter)
(let_binding body: (fun_expression (parameter) @parameter))
(method_definition (parameter) @parameter)
(class_binding (parameter) @parameter)
(parameter pattern: (typed_pattern pattern: (_) @parameter.name type: (_) @parameter.type))
(parameter pattern: (_) @parameter.name)
(parameter type: (_) @parameter.type)
(parameter default: (_) @parameter.default)
(parameter "?" @parameter.optional)

((comment) @doc (#match? @doc "^[(][*][*][^*)]"))
(comment) @doc.skip

[(if_expression) (while_expression) (for_expression) (guard) (and_operator) (or_operator)] @branch
((match_case pattern: (_) @branch) (#not-eq? @branch "_"))

(field_declaration (field_name) @name) @segment.field
(variant_declaration (constructor_declaration . (constructor_name) @name) @segment.enum_member)
