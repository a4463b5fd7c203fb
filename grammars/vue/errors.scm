((element (start_tag) @error (missing_end_tag)) (#set! message "Missing this element's end tag"))
((erroneous_end_tag) @error (#set! message "No such element is open"))
((comment) @error (#match? @error "^<") (#not-match? @error "-->$") (#set! message "Missing \"-->\""))
