(identifier) @value
(type_identifier) @type
; A chain is a flat row of selectors.
((identifier) @callee . (selector (argument_part)))
((selector (_ (identifier) @callee)) . (selector (argument_part)))
((unconditional_assignable_selector (identifier) @callee) . (selector (argument_part)))
((_) @receiver . (selector [(unconditional_assignable_selector (identifier) @value) (conditional_assignable_selector (identifier) @value)])
  (#set! chain "flat"))
((super) @receiver . (unconditional_assignable_selector (identifier) @value))
((cascade_section (cascade_selector (identifier) @call) . (argument_part)) (#set! receiver "…"))
[(new_expression (type_identifier) @callee . [(type_arguments) (arguments)]) (const_object_expression (type_identifier) @callee . [(type_arguments) (arguments)])]
[(new_expression (type_identifier) @receiver (identifier) @call) (const_object_expression (type_identifier) @receiver (identifier) @call)]
[(superclass (type_identifier) @bases) (mixins (type_identifier) @bases) (interfaces (type_identifier) @bases)]
(annotation) @decorator
(string_literal) @string
(label) @ignore

; A function's parameters and its body are siblings, so no node is their scope.
[(block) (formal_parameter_list)] @scope
[(formal_parameter (identifier) @local) (local_variable_declaration (initialized_variable_definition name: (_) @local))]

(uri (string_literal) @module)
(import_or_export) @imports
