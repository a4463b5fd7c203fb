(parameter_list) @parameters
(preproc_params) @parameters
; The type is the declaration without its name.
((parameter_declaration) @parameter @parameter.type (#not-eq? @parameter "void"))
(parameter_declaration declarator: (identifier) @parameter.name) @parameter
(pointer_declarator declarator: (identifier) @parameter.name)
(array_declarator declarator: (identifier) @parameter.name)
(function_declarator declarator: (identifier) @parameter.name)
(parenthesized_declarator (identifier) @parameter.name)
(preproc_params [(identifier) "..." @parameter.optional] @parameter @parameter.name)

(comment) @doc

[(if_statement) (for_statement) (while_statement) (do_statement) (conditional_expression) "case"] @branch
(binary_expression operator: ["&&" "||"] @branch)

(field_declaration
  declarator: [
    (field_identifier) @name
    (_ (field_identifier) @name)
    (_ (_ (field_identifier) @name))
    (_ (_ (_ (field_identifier) @name)))
    (_ (_ (_ (pointer_declarator (field_identifier) @name))))
  ]) @segment.field
(enumerator name: (_) @name) @segment.enum_member
