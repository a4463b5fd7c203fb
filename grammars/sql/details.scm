(function_arguments) @parameters
(function_argument (identifier) @parameter.name . (_) @parameter.type) @parameter
(function_argument . (_) @parameter.type .) @parameter
(function_argument [(keyword_default) "="] . (_) @parameter.default) @parameter

[(comment) (marginalia)] @doc

[(keyword_when) (keyword_and) (keyword_or)] @branch
