(identifier) @value
(attribute object: (_) @receiver attribute: (_) @inner) @outer
(call function: (_) @callee)
(parenthesized_expression (_) @inner) @outer

(type) @types
(class_definition superclasses: (argument_list [(identifier) (attribute)] @bases))
(class_definition superclasses: (argument_list (subscript value: (_) @bases)))
(decorator) @decorator
(string_content) @string
(argument_list (call function: (identifier) @handed))
(keyword_argument value: (call function: (identifier) @handed))
; A docstring is a comment.
(expression_statement . (string) @ignore . (#not-match? @ignore "^[rR]?[fFtT]"))
(keyword_argument name: (_) @ignore)
(keyword_pattern . (identifier) @ignore)
(dotted_name (identifier) @receiver . (identifier) @value)

[(function_definition) (lambda)] @scope.function
(class_definition) @scope.class
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope

(function_definition name: (_) @local.outer)
(class_definition name: (_) @local.outer)
(parameters (_) @local)
(lambda_parameters (_) @local)
(assignment left: (_) @local)
(augmented_assignment left: (_) @local)
(for_statement left: (_) @local)
(for_in_clause left: (_) @local)
(as_pattern_target (_) @local)
(named_expression name: (_) @local.function)
(case_pattern (dotted_name . (identifier) @local .))
(splat_pattern (identifier) @local)
(as_pattern (case_pattern) . (identifier) @local)
(global_statement (identifier) @local.elsewhere)
(nonlocal_statement (identifier) @local.elsewhere)
; In a class, the right side of `f = f` is the module's `f`.
(class_definition body: (block (expression_statement (assignment left: (_) @local) @declaration)))

; The grammar reads `*f(x)` as a call of `*f`.
(list_splat (_) @inner) @outer
(pattern_list (_) @inner) @outer
(tuple_pattern (_) @inner) @outer
(list_pattern (_) @inner) @outer
(list_splat_pattern (_) @inner) @outer
(dictionary_splat_pattern (_) @inner) @outer
(as_pattern_target (tuple (_) @local))
(typed_parameter . (_) @inner) @outer
(default_parameter name: (_) @inner value: (_) @outside) @outer
(typed_default_parameter name: (_) @inner value: (_) @outside) @outer
(list_comprehension body: (_) . (for_in_clause right: (_) @outside))
(generator_expression body: (_) . (for_in_clause right: (_) @outside))

; The grammar reads `type(a).b = c` as a type alias.
((type_alias_statement "type" @call left: (_) @target) (#match? @target "^[(]"))

((import_statement name: (dotted_name) @module @alias @ignore) (#set! imported ""))
((import_statement name: (aliased_import name: (_) @module @ignore alias: (_) @alias)) (#set! imported ""))
(import_from_statement module_name: (_) @module @ignore) @import
(future_import_statement "__future__" @module) @import @ignore
(import_from_statement name: (dotted_name) @imported)
(import_from_statement name: (aliased_import name: (_) @imported alias: (_) @alias))
((wildcard_import) @link (#set! imported "*"))

((assignment left: (identifier) @target right: [(list (string) @exported) (tuple (string) @exported)])
  (#eq? @target "__all__"))
((augmented_assignment left: (identifier) @target right: [(list (string) @exported) (tuple (string) @exported)])
  (#eq? @target "__all__"))

((call function: (identifier) @target arguments: (argument_list . (identifier) @self . [(identifier) (attribute) (subscript) (call)])) @anyMember
  (#eq? @target "getattr")
  (#any-of? @self "self" "cls"))
((call function: (identifier) @target arguments: (argument_list . "(" . ")")) @anyName (#any-of? @target "globals" "locals" "vars"))
((subscript value: (attribute) @target subscript: (identifier) @self) @anyName (#eq? @target "sys.modules") (#eq? @self "__name__"))
