(create_schema (identifier) @name) @segment.namespace

; The refine hook splits each reference into its schema and its name.
(create_table (object_reference) @reference) @segment.table
(create_table (column_definitions (column_definition name: (_) @name) @segment.field))
(create_view (object_reference) @reference) @segment.view
(create_materialized_view (object_reference) @reference) @segment.view
(create_index column: (_) @name (object_reference name: (_) @parent)) @segment.index
(create_type (object_reference) @reference) @segment.type
(create_sequence (object_reference) @reference) @segment.sequence
(create_function (object_reference) @reference (function_arguments) @header) @segment.function
(create_trigger (object_reference) @reference) @segment.trigger

; In a file with errors, the refine hook reads each statement from its first word instead.
(keyword_create) @segment.table @create
((identifier) @segment.table @create (#any-of? @create "CREATE" "create" "Create"))
