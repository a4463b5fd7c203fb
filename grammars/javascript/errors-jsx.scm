((jsx_element open_tag: (_ name: (_) @_name) close_tag: (_ name: (_) @error))
  (#not-eq? @_name @error)
  (#set! message "This tag does not close the one that is open"))
([
  (jsx_element open_tag: (_ !name) close_tag: (_ name: (_)) @error)
  (jsx_element open_tag: (_ name: (_)) close_tag: (_ !name) @error)
] (#set! message "This tag does not close the one that is open"))
((jsx_attribute (jsx_expression "{" . "}") @error) (#set! message "Missing the attribute's value"))
([(jsx_opening_element (jsx_expression) @error) (jsx_self_closing_element (jsx_expression) @error)]
  (#not-text-at? @error "\\{\\s*(?:\\.\\.\\.|/[/*])")
  (#set! message "Missing \"=\" before the braces, or \"...\" in them"))
((jsx_self_closing_element !name) @error (#set! message "Missing the element's name"))
