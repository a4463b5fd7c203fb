(decorated_definition definition: (_) @wrapped) @wrapper

(function_definition name: (identifier) @name) @segment.function
(class_definition name: (identifier) @name) @segment.class

; refine.ts keeps the names that are assigned to, and makes constants of those in upper case.
([
  (assignment left: (identifier) @name)
  (pattern_list (identifier) @name)
  (tuple_pattern (identifier) @name)
  (list_pattern (identifier) @name)
  (list_splat_pattern (identifier) @name)
  (type_alias_statement left: (type [(identifier) @name (generic_type (identifier) @name)]))
] @segment.global
  (#set! within "file"))
