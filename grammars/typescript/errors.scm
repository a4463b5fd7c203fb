; inherits: javascript/errors-shared.scm
((union_type "|" . (union_type) @error) (#text-at? @error "\\|") (#set! message "Missing a type before \"|\""))
((intersection_type "&" . (intersection_type) @error) (#text-at? @error "&") (#set! message "Missing a type before \"&\""))
((parenthesized_expression type: (_) @error) (#set! message "Only a parameter or a variable can have a type"))

; The grammar takes a keyword for a name wherever the keyword cannot stand.
([
  (expression_statement (identifier) @error)
  (assignment_expression left: (identifier) @error)
  (variable_declarator (identifier) @error)
  (call_expression function: (identifier) @error)
]
  (#text-at? @error "(?:case|catch|const|else|export|extends|finally|for|function|if|return|switch|throw|try|var|while)(?![\\w$\\x80-\\uffff])")
  (#set! message "Unexpected keyword"))
