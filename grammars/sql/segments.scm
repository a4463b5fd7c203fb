; The refine hook takes the name and the schema from a statement's first reference.
(create_schema) @segment.namespace
(create_table) @segment.table
[(create_view) (create_materialized_view)] @segment.view
(create_type) @segment.type
(create_sequence) @segment.sequence
(create_trigger) @segment.trigger
[(create_function) (create_procedure)] @segment.function

(create_table (column_definitions (column_definition name: (_) @name) @segment.field))
(create_index column: (_) @name (object_reference name: (_) @parent)) @segment.index
