; inherits: javascript/details-shared.scm
[
  (function_signature parameters: (_) @parameters)
  (method_signature parameters: (_) @parameters)
  (abstract_method_signature parameters: (_) @parameters)
]
((required_parameter pattern: (_) @parameter.name) @parameter (#set! strip "^[.]{3}\\s*"))
(optional_parameter pattern: (_) @parameter.name) @parameter @parameter.optional
(required_parameter pattern: (rest_pattern) @parameter.optional) @parameter
(required_parameter type: (type_annotation (_) @parameter.type)) @parameter
(optional_parameter type: (type_annotation (_) @parameter.type)) @parameter
(required_parameter value: (_) @parameter.default) @parameter

(public_field_definition name: (_) @name) @segment.field
((property_signature name: (_) @name) @segment.field (#set! within "interface type_alias"))
; A constructor's parameter with a modifier is a field too.
((required_parameter [(accessibility_modifier) "readonly"] pattern: (_) @name) @segment.field (#set! hoist "true"))
((optional_parameter [(accessibility_modifier) "readonly"] pattern: (_) @name) @segment.field (#set! hoist "true"))
(enum_body name: (_) @name @segment.enum_member)
(enum_assignment name: (_) @name) @segment.enum_member

((comment) @directive (#match? @directive "^/// *<reference "))
