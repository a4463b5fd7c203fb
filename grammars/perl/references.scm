([(function) (bareword)] @value (#set! form "^&?(?:(?<receiver>[\\w:]+)::)?(?<name>\\w+)$"))
[(function_call_expression function: (_) @callee) (ambiguous_function_call_expression function: (_) @callee)]
((method_call_expression invocant: (_) @receiver method: (_) @call) (#set! form "^(?:[\\w:]+::)?(?<name>\\w+)$"))
(string_content) @string

(use_statement module: (_) @module)
(require_expression [(bareword) (string_literal) (interpolated_string_literal)] @module @ignore)
