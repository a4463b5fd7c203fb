; An empty `()` may precede a `param()` block.
[(function_parameter_declaration (parameter_list)) (class_method_parameter_list)] @parameters
(function_statement (script_block (param_block) @parameters @signature))

((script_parameter (variable) @parameter.name) @parameter @parameter.optional (#set! strip "^[$][{]?|[}]$"))
(script_parameter (attribute_list (attribute (type_literal (type_spec) @parameter.type (assembly_name)? @parameter.type)))) @parameter
(script_parameter (script_parameter_default (_) @parameter.default)) @parameter
; It is enough that one parameter set needs it.
((script_parameter
  (attribute_list (attribute (attribute_name) @_attribute (attribute_arguments (attribute_argument) @parameter.required))))
  @parameter
  (#like? @_attribute "^((System[.])?Management[.]Automation[.])?Parameter(Attribute)?$")
  (#like? @parameter.required "^Mandatory\\b(?!\\s*=[\\s(]*([$]false|[$]null|0)\\b)"))

((class_method_parameter (variable) @parameter.name) @parameter (#set! strip "^[$][{]?|[}]$"))
(class_method_parameter (type_literal (type_spec) @parameter.type (assembly_name)? @parameter.type)) @parameter

((function_statement (script_block (param_block (attribute_list (attribute (attribute_name) @_attribute) @aliases))))
  (#like? @_attribute "^((System[.])?Management[.]Automation[.])?Alias(Attribute)?$"))
(string_literal) @alias

; Help stands before the function, or first or last in its body.
((comment) @doc
  (#set! needs "^\\s*[.](SYNOPSIS|DESCRIPTION|PARAMETER|EXAMPLE|INPUTS|OUTPUTS|NOTES|LINK|COMPONENT|ROLE|FUNCTIONALITY|FORWARDHELP\\w+|REMOTEHELPRUNSPACE|EXTERNALHELP)\\b")
  (#set! gap "1"))
(function_statement "{" @doc.after)
(function_statement "}" @doc.before)

[
  (if_statement) (elseif_clause) (for_statement) (foreach_statement) (while_statement) (do_statement)
  (catch_clause) (trap_statement) (ternary_expression) (pipeline_chain_tail) "-and" "-or" "??" "??="
] @branch
((switch_clause_condition) @branch (#like? @branch "^(?!default$)"))

(enum_member . (simple_name) @name) @segment.enum_member

; Pester. The name follows `-Name`, or else is the first argument that belongs to no parameter.
((command
  command_name: (command_name) @_command
  command_elements: (command_elements (command_parameter) @_parameter . (command_argument_sep) . (_) @name)) @segment.test
  (#like? @_command "^(Pester\\\\)?(Describe|Context|It)$")
  (#like? @_parameter "^-Name$"))
((command
  command_name: (command_name) @_command
  command_elements: (command_elements . (command_argument_sep) . [(array_literal_expression) (generic_token)] @name)) @segment.test
  (#like? @_command "^(Pester\\\\)?(Describe|Context|It)$")
  (#like? @name "^[^{]"))
((command
  command_name: (command_name) @_command
  command_elements: (command_elements (_) @_before . (command_argument_sep) . [(array_literal_expression) (generic_token)] @name)) @segment.test
  (#like? @_command "^(Pester\\\\)?(Describe|Context|It)$")
  (#like? @_before "^([^-]|-(Skip|Pending|Focus)$)")
  (#like? @name "^[^{]"))

((comment) @directive (#like? @directive "^#requires\\s+-"))
