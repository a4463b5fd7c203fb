(table . [(bare_key) (dotted_key) (quoted_key)] @name) @segment.table
(table_array_element . [(bare_key) (dotted_key) (quoted_key)] @name) @segment.table

(document (pair . (_) @name) @segment.property)
(table (pair . (_) @name) @segment.property)
(table_array_element (pair . (_) @name) @segment.property)
