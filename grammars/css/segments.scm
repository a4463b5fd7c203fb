(rule_set (selectors) @name) @segment.rule

(keyframes_statement (keyframes_name) @name) @segment.keyframes

; The refine hook names these after their whole condition.
(media_statement (block) @prelude_end) @segment.media_query
(supports_statement (block) @prelude_end) @segment.supports
(scope_statement (block) @prelude_end) @segment.rule
(at_rule (block) @prelude_end) @segment.rule

(import_statement . (_) @name) @segment.import

(namespace_statement . (_) @name) @segment.namespace

((declaration . (property_name) @name) @segment.css_variable
  (#match? @name "^--"))
