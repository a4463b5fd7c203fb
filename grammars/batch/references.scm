((command_name) @call (#set! form "^\"?(?:.*[\\\\/]|%~dp0)?(?<name>[^\\\\/%!\"(]+)(?:\"$|[(]|$)"))
(call_statement label: (_) @call)
((goto_statement label: (_) @value) (#not-match? @value "^(?i:eof)$"))
(variable_name) @variable
; `call :%1` can reach any label.
([(call_statement label: (_) @anyName) (goto_statement label: (_) @anyName)] (#match? @anyName "[%!]"))
((call_statement name: (_) @module) (#match? @module "(?i:[.](bat|cmd))\"?$"))
