; Two levels of keys: enough to find one's way, and small for a large file.
(document (block_node (block_mapping (block_mapping_pair key: (_) @name) @segment.property)))
(document (block_node (block_mapping (block_mapping_pair
  value: [(block_node (block_mapping (block_mapping_pair key: (_) @name) @segment.property))
          (flow_node (flow_mapping (flow_pair key: (_) @name) @segment.property))]))))
(document (flow_node (flow_mapping (flow_pair key: (_) @name) @segment.property)))
