; The refine hook names each pattern.
(program [(named_node) (anonymous_node) (grouping) (list) (field_definition)] @segment.rule)
