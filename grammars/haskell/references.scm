[(variable) (constructor)] @value
(name) @type
(qualified module: (module (module_id) @receiver .) id: (_) @inner) @outer
(apply function: (_) @callee)
(infix_id (_) @callee)
((infix left_operand: (_) @callee operator: (operator) @target) (#eq? @target "$"))
(string) @string

[(function) (lambda) (alternative)] @scope
(patterns (_) @local)
(alternative pattern: (_) @local)
(parens pattern: (apply argument: (variable) @local))
(parens pattern: (apply function: (constructor) @head))
(function name: (_) @head)
(signature name: (_) @head)

(import module: (_) @module) @imports
(export variable: (_) @exported)
