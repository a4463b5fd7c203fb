; A void element has no end tag, and the grammar lets it run on over the text after it.
((element
  (start_tag
    (tag_name) @tag
    (attribute (attribute_name) @key [(attribute_value) @name (quoted_attribute_value (attribute_value) @name)])) @end) @segment.element
  (#any-of? @key "id" "ID" "Id")
  (#any-of? @tag "area" "base" "br" "col" "embed" "hr" "img" "input" "link" "meta" "source" "track" "wbr"))

((element
  (_ (attribute (attribute_name) @key [(attribute_value) @name (quoted_attribute_value (attribute_value) @name)])) @header) @segment.element
  (#any-of? @key "id" "ID" "Id"))

; The refine hook names these after their `id` or `src`, if they have one.
((script_element (start_tag) @header) @segment.script (#set! name "script"))
((style_element (start_tag) @header) @segment.style (#set! name "style"))
