; The refine hook extends each heading over its section, since the grammar's sections ignore underlined headings.
(atx_heading heading_content: (_) @name) @segment.section
(setext_heading heading_content: (paragraph (inline) @name)) @segment.section
