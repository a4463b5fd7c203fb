(section . (label name: (_) @name @header)) @segment.function
((variable_assignment name: (_) @name) @segment.global (#set! within "file"))
