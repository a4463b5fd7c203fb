; inherits: javascript/details-shared.scm
(formal_parameters [(identifier) (object_pattern) (array_pattern)] @parameter @parameter.name)
(formal_parameters (assignment_pattern left: (_) @parameter.name right: (_) @parameter.default) @parameter)
(formal_parameters (rest_pattern (_) @parameter.name) @parameter @parameter.optional)

(field_definition property: (_) @name) @segment.field
