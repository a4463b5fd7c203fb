(object_reference schema: (_)? @receiver name: (_) @inner @value) @outer
(invocation . (object_reference) @callee)
((literal) @string (#match? @string "^'"))
