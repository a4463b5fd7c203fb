; The refine hook adds a block's labels to its name.
(block . (identifier) @name (block_start) @body) @segment.block

(config_file (body (attribute . (identifier) @name) @segment.property))
((block . (identifier) @block (body (attribute . (identifier) @name) @segment.property))
  (#eq? @block "locals"))
