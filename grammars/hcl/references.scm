((function_call (identifier) @call) (#set! form "^(?:(?<receiver>.*)::)?(?<name>[^:]+)$"))
((variable_expr) @receiver . (get_attr (identifier) @value))

((block . (identifier) @type_of_block (body (attribute (identifier) @key (expression) @module)))
  (#eq? @type_of_block "module")
  (#eq? @key "source"))
