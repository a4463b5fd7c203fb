(mixin_statement parameters: (_) @parameters.any)
(function_statement parameters: (_) @parameters)
(parameter name: (_) @parameter.name default: (_)? @parameter.default) @parameter
(parameter "..." @parameter.optional) @parameter
[(comment) (js_comment)] @doc
[(if_statement) (else_if_clause) (each_statement) (for_statement) (while_statement)] @branch
