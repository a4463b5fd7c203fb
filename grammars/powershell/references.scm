; A name may follow a module, a folder or a scope: `Module\Name`, `./Name.ps1`, `script:Name`.
([(command_name) @call (command_name_expr . (string_literal) @call .)]
  (#set! form "^(?:(?<receiver>[^$]*)[\\\\/]|(?:global|script|local|private):)?(?<name>[^$\\\\/]+)$"))
((member_name [(simple_name) (string_literal)] @value @inner) @outer (#set! form "^(?<name>[^$]+)$"))
(member_access . (_) @receiver (member_name) @outer)
(invokation_expression . (_) @receiver (member_name) @outer @callee)

((type_spec [(type_name) @type (generic_type_name (type_name) @type) (array_type_name (type_name) @type)])
  (#set! form "^(?:(?<receiver>.*)[.])?(?<name>.+)"))
(class_statement [":" ","] . [(simple_name) @type (type_spec)] @bases)

; Automatic variables, and those of a drive such as `$env:`, are no references.
((variable) @variable
  (#set! form "^[$@][{]?(?:(?<receiver>global|script|using):|local:|private:)?(?!(?:_|true|false|null|this)$)(?<name>[^:}?]+)[}?]?$"))
((variable) @value (#set! form "^[$][{]?function:(?:global:|script:)?(?<name>[^}]+)"))

[(string_literal) (generic_token)] @string
((command command_name: (command_name_expr) @anyName) (#match? @anyName "^[$]\\w+(\\[0\\])?$"))
((invokation_expression . (variable) @target (member_name (variable))) @anyMember (#match? @target "^[$][tT]his$"))

[(function_statement) (class_method_definition)] @scope.function
(script_parameter (variable) @local)
(class_method_parameter (variable) @local)
(foreach_statement (variable) @local)
((left_assignment_expression) @locals (#match? @locals "^(\\[[^$]*\\]|[$]([lL]ocal:|[pP]rivate:)?\\w+(?![[.\\w:])|[\\s,])+$"))

(using_statement) @hook.using
((comment) @hook.requires (#match? @hook.requires "^#(Ansible)?[rR][eE][qQ]"))
(command (command_invokation_operator) @target (#eq? @target ".")) @hook.source
((command command_name: (_) @target) @hook.command
  (#match? @target "-([mM][oO][dD][uU][lL][eE]|[aA][lL][iI][aA][sS]|[oO][bB][jJ][eE][cC][tT]$)|^(ipmo|sal|nal)$|[.][pP][sS]1\\b"))
((command command_name: (command_name) @target) @hook.command
  (#match? @target "^([mM]ock|[sS]hould|[aA]ssert-[mM]ock.*|[gG]et-([cC]ommand|[hH]elp)|[rR]egister-[aA]rg.*)$"))
((attribute (attribute_name) @target) @hook.alias (#match? @target "[aA][lL][iI][aA][sS]"))
(program (statement_list . (pipeline) @hook.manifest . (#match? @hook.manifest "^@[{]")))
