((alias) @type (#set! form "^(?:(?<receiver>.*)[.])?(?<name>\\w+)$"))
(dot left: (_) @receiver right: (identifier) @inner @value) @outer
((call target: (identifier) @call)
  (#not-match? @call "^(def\\w*|alias|import|require|use|if|unless|case|cond|for|with|try|quote|unquote|receive)$"))
(call target: (dot) @callee (arguments))
(call target: (dot left: (alias)) @callee)
(binary_operator operator: "|>" right: (identifier) @call)
(unary_operator operator: "&" operand: (binary_operator left: (identifier) @value))
[(quoted_content) (atom)] @string

; A function's header and a module's attribute are calls to the grammar.
((call target: (identifier) @target (arguments . [(call target: (_) @head) (binary_operator left: (call target: (_) @head))]))
  (#match? @target "^def(p|macrop?|guardp?|delegate)?$"))
(unary_operator operator: "@" operand: (call target: (_) @head))
((unary_operator operator: "@" operand: (call target: (_) @target (arguments (binary_operator left: (call target: (_) @head)))))
  (#any-of? @target "spec" "callback"))

((call target: (identifier) @target (arguments . [(alias) (dot)] @module @imports)) (#any-of? @target "alias" "import" "require" "use"))
