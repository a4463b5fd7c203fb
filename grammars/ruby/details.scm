(method_parameters) @parameters
(method_parameters [(identifier) (destructured_parameter)] @parameter @parameter.name)
(optional_parameter name: (_) @parameter.name value: (_) @parameter.default) @parameter
(keyword_parameter name: (_) @parameter.name value: (_)? @parameter.default) @parameter
([(splat_parameter) (hash_splat_parameter) (block_parameter) (forward_parameter)] @parameter @parameter.name @parameter.optional
  (#set! strip "^[*&]+"))

((comment) @doc (#not-match? @doc "^#(!|\\s*(frozen_string_literal|encoding|typed|rubocop):)"))
(comment) @doc.skip

[
  (if) (unless) (elsif) (while) (until) (for) (when) (in_clause) (rescue) (conditional)
  (if_modifier) (unless_modifier) (while_modifier) (until_modifier) (rescue_modifier)
  "&&" "||" "and" "or" "&&=" "||="
] @branch

((call method: (identifier) @_callee arguments: (argument_list . (_) @name) block: (_)) @segment.test
  (#any-of? @_callee "describe" "context" "it" "specify" "test" "feature" "scenario" "shared_examples" "xit" "xdescribe"))

((comment) @directive (#match? @directive "^# *frozen_string_literal:"))
