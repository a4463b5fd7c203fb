; The refine hook names these after their `id` or `src`, if they have one.
((script_element (start_tag) @header) @segment.script (#set! name "script"))
((style_element (start_tag) @header) @segment.style (#set! name "style"))

(snippet_block (snippet_start (snippet_name) @name) @header) @segment.function
