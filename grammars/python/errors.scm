; Python 2's statements stay valid. The `findErrors` hook checks line ends and indentation.

((argument_list (keyword_argument) (expression) @error)
  (#not-text-at? @error "\\*")
  (#set! message "A positional argument follows a keyword argument"))
((argument_list (dictionary_splat) [(expression) (list_splat)] @error)
  (#set! message "A positional argument follows **"))
([(argument_list "(" . "," @error) (dictionary "{" . "," @error)] (#set! message "Missing a value before the comma"))
((generator_expression (for_in_clause "," @error)) (#set! message "A generator needs parentheses of its own here"))

((parameters
  [(default_parameter) (typed_default_parameter)]
  [(identifier) (typed_parameter . (identifier))] @error)
  (#set! message "A parameter without a default follows one that has a default"))
(parameters [(keyword_separator) (list_splat_pattern) (typed_parameter (list_splat_pattern))]
  [(identifier) (typed_parameter . (identifier))] @allowed)
((parameters (keyword_separator) @error)
  (#text-after? @error "\\s*(?:,\\s*)?(?:\\)|\\*\\*)")
  (#set! message "Missing a parameter after *"))
((parameters
  [(keyword_separator) (list_splat_pattern) (typed_parameter (list_splat_pattern))]
  [(keyword_separator) (list_splat_pattern) (typed_parameter (list_splat_pattern)) (positional_separator)] @error)
  (#set! message "Only named parameters may follow *"))
((parameters [(dictionary_splat_pattern) (typed_parameter (dictionary_splat_pattern))] (parameter) @error)
  (#set! message "No parameter may follow **"))

((try_statement) @error (#set! message "Missing \"except\" or \"finally\""))
(try_statement [(except_clause) (finally_clause)]) @allowed
((try_statement (else_clause) @error) (#set! message "Missing \"except\" before \"else\""))
(try_statement (except_clause) (else_clause) @allowed)
((raise_statement "raise" . "from" @error) (#set! message "Missing an exception before \"from\""))
(([(import_statement) (import_from_statement)] @error)
  (#text-after? @error "(?<=,)")
  (#set! message "Missing a name after the last comma"))

([
  (expression_statement (as_pattern "as" @error))
  (assignment right: (as_pattern "as" @error))
  (argument_list (as_pattern "as" @error))
  (return_statement (as_pattern "as" @error))
] (#set! message "Unexpected \"as\""))
([(expression_statement (named_expression ":=" @error)) (assignment right: (named_expression ":=" @error))]
  (#set! message "\":=\" needs parentheses here"))
([
  (binary_operator right: (list_splat) @error)
  (boolean_operator right: (list_splat) @error)
  (comparison_operator (_) (list_splat) @error)
  (parenthesized_expression (list_splat) @error)
  (keyword_argument value: (list_splat) @error)
  (pair value: (list_splat) @error)
] (#set! message "Missing a value before *"))

((assignment type: (type (constrained_type ":" @error))) (#set! message "Unexpected \":\""))
([
  (augmented_assignment left: [(pattern_list) (list_pattern)] @error)
  (assignment left: [(pattern_list) (list_pattern)] @error type: (_))
] (#set! message "Only one target may stand here"))
([
  (assignment right: [(augmented_assignment) (assignment type: (_))] @error)
  (augmented_assignment right: [(assignment) (augmented_assignment)] @error)
  (assignment type: (_) right: (assignment) @error)
] (#set! message "These assignments cannot be chained"))
([
  (delete_statement [(call) (string) (integer) (binary_operator)] @error)
  (as_pattern_target [(call) (string) (integer) (binary_operator)] @error)
] (#set! message "Expected a name, an attribute or an item"))
((list_splat (list_splat)) @error (#set! message "Missing a function before the parenthesis, or braces around **"))

; Starlark's files are read as Python, and their `load` takes its arguments in any order.
((call function: (identifier) @_name arguments: (argument_list (keyword_argument) (string) @allowed)) (#eq? @_name "load"))
