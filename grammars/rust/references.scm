[(identifier) (shorthand_field_identifier)] @value
(type_identifier) @type
(field_expression value: (_) @receiver field: (field_identifier) @inner @value) @outer
(scoped_identifier path: (_)? @receiver name: (_) @inner) @outer
(scoped_type_identifier path: (_)? @receiver name: (_) @inner) @outer
(generic_function function: (_) @inner) @outer
(generic_type_with_turbofish type: (_) @inner) @outer
(parenthesized_expression (_) @inner) @outer
(call_expression function: (_) @callee)
(struct_expression name: (_) @callee)
(macro_invocation macro: (_) @callee)
; A macro's arguments are only tokens to the grammar.
(token_tree (identifier) @token)
[(scoped_identifier path: (identifier) @type) (scoped_type_identifier path: (identifier) @type)]

(impl_item trait: [(type_identifier) @bases (scoped_type_identifier) @bases (generic_type type: (_) @bases)])
(attribute_item) @decorator
(string_content) @string
[(lifetime) (label)] @ignore

[
  (function_item) (function_signature_item) (closure_expression) (block) (match_arm) (for_expression) (if_expression)
  (while_expression) (impl_item) (trait_item) (struct_item) (enum_item) (type_item)
] @scope
(mod_item body: (_) @scope)
(type_parameter name: (_) @local)
(block [(function_item name: (_) @local.outer) (struct_item name: (_) @local.outer) (enum_item name: (_) @local.outer)])
(mod_item
  body: (_ [(function_item name: (_) @local.outer) (struct_item name: (_) @local.outer) (enum_item name: (_) @local.outer)]))
(parameter pattern: (_) @local)
(closure_parameters (_) @local)
(let_declaration pattern: (_) @local) @declaration
(let_condition pattern: (_) @local) @declaration
(for_expression pattern: (_) @local value: (_) @declaration)
; A name in upper case is a constant or a variant, which a pattern compares with and does not bind.
((match_pattern . (_) @local) (#not-match? @local "^[A-Z]\\w*$"))
([
  (tuple_pattern (_) @inner) (slice_pattern (_) @inner) (or_pattern (_) @inner) (ref_pattern (_) @inner)
  (mut_pattern (_) @inner) (reference_pattern (_) @inner) (captured_pattern (_) @inner)
  (tuple_struct_pattern type: (_) (_) @inner) (struct_pattern (field_pattern) @inner) (field_pattern (_) @inner .)
] @outer
  (#not-match? @inner "^[A-Z]\\w*$"))

(use_declaration) @hook.use @imports
((mod_item name: (_) @module @alias !body) (#set! imported ""))
(extern_crate_declaration name: (_) @module) @ignore
