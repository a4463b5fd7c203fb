; inherits: javascript/references-shared.scm

(type_identifier) @type
(nested_type_identifier module: (_) @receiver name: (_) @type)
(nested_identifier object: (_) @receiver property: (_) @value)
(non_null_expression (_) @inner) @outer
(as_expression . (_) @inner) @outer
(extends_clause value: [(identifier) (member_expression)] @bases)
(implements_clause [(type_identifier) @bases (generic_type name: (_) @bases) (nested_type_identifier) @bases])
(extends_type_clause [(type_identifier) @bases (generic_type name: (_) @bases) (nested_type_identifier) @bases])

[
  (function_signature) (method_signature) (abstract_method_signature) (call_signature) (construct_signature)
  (function_type) (constructor_type) (index_signature) (conditional_type)
] @scope

(required_parameter pattern: (_) @inner) @outer
(optional_parameter pattern: (_) @inner) @outer
(required_parameter name: (_) @ignore)
(optional_parameter name: (_) @ignore)
(index_signature name: (_) @ignore)
(type_parameter name: (_) @local)
(mapped_type_clause name: (_) @local)
(infer_type . (type_identifier) @local)
(function_signature name: (_) @local.outer @signatures)
((class_body (method_signature name: (property_identifier) @value @signatures)) (#set! receiver "this"))
(abstract_class_declaration name: (_) @local)
(interface_declaration name: (_) @local)
(type_alias_declaration name: (_) @local)
(enum_declaration name: (_) @local)
(internal_module name: (_) @local)

; The grammar reads `a && !f!(x)` as a call of `(a && !f)!`.
(non_null_expression
  [
    (binary_expression right: (_) @inner)
    (unary_expression argument: (_) @inner)
    (binary_expression right: (unary_expression argument: (_) @inner))
  ]) @outer
