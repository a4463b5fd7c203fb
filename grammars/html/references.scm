((script_element (start_tag (attribute (attribute_name) @key [(attribute_value) (quoted_attribute_value)] @module)))
  (#any-of? @key "src" "SRC"))
