; Special targets, such as .PHONY, are directives.
((rule (targets (_) @name)) @segment.rule (#not-match? @name "^\\.[A-Z_]{3,}$"))

(define_directive name: (_) @name) @segment.macro

(export_directive (variable_assignment) @wrapped) @wrapper @exported
((variable_assignment name: (_) @name) @segment.global (#set! within "file"))
(shell_assignment name: (_) @name) @segment.global
