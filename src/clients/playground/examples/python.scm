; Calls that go through a shell
(call
  function: (attribute) @call
  arguments: (argument_list
    . (_) @command
    (keyword_argument name: (_) @option value: (true)))
  (#eq? @option "shell"))

(function_definition name: (identifier) @function)

((comment) @todo (#match? @todo "TODO|FIXME"))
