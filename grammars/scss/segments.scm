(rule_set (selectors) @name) @segment.rule
(keyframes_statement (keyframes_name) @name) @segment.keyframes

; CSS's refine hook names these after their whole condition.
(media_statement (block) @prelude_end) @segment.media_query
(supports_statement (block) @prelude_end) @segment.supports
(at_rule (block) @prelude_end) @segment.rule

[(use_statement path: (_) @name) (forward_statement path: (_) @name) (import_statement [(string_value) (url) (call_expression)] @name)] @segment.import
((declaration name: (_) @name) @segment.css_variable (#match? @name "^--"))

(stylesheet (variable_declaration !module name: (_) @name) @segment.global)
(mixin_statement name: (_) @name) @segment.macro
(function_statement name: (_) @name) @segment.function
