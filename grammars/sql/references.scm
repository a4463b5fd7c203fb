((object_reference schema: (_)? @receiver name: (_) @inner @value) @outer
  (#not-match? @value "^@")
  (#set! form "^[\\[\"`]?(?<name>.+?)[\\]\"`]?$"))
[(invocation . (object_reference) @callee) (execute_statement procedure: (_) @callee)]
((literal) @string (#match? @string "^[nN]?'"))

; Where a statement is read as tokens, any name may be an object's, and one before a parenthesis a function's.
([
  (generic_statement (identifier) @value) (token_group (identifier) @value) (condition (identifier) @value)
  (case (identifier) @value) (create_view (identifier) @value) (create_trigger (identifier) @value)
  (create_table (identifier) @value) (constraint (identifier) @value !name)
] (#not-match? @value "^@") (#set! form "^[\\[\"`]?(?<name>.+?)[\\]\"`]?$"))
((_ (identifier) @callee . (token_group . "(")) (#not-match? @callee "^(?i:over|top|option|include|n?(var)?char|decimal|numeric)$"))
(generic_statement [(keyword_exec) (keyword_execute)] . (identifier) . "." . (identifier) @callee)
(_ [(keyword_into) (keyword_references) (keyword_on) (keyword_table)] . (identifier) @head)
(_ [(keyword_into) (keyword_references) (keyword_on) (keyword_table)] . (identifier) . "." . (identifier) @head)
