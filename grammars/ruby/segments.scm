(module name: [(constant) @name (scope_resolution scope: (_)? @parent name: (_) @name)] @header) @segment.module

(class
  name: [(constant) @name (scope_resolution scope: (_)? @parent name: (_) @name)]
  superclass: (superclass (_) @extends) @header) @segment.class
(class name: [(constant) @name (scope_resolution scope: (_)? @parent name: (_) @name)] @header) @segment.class

((method name: (_) @name) @segment.constructor (#eq? @name "initialize"))
(method name: (_) @name parameters: (_) @header) @segment.function
(method name: (_) @name @header !parameters) @segment.function

(singleton_method object: [(constant) (identifier)] @parent name: (_) @name) @segment.method
(singleton_method name: (_) @name parameters: (_) @header) @segment.method
(singleton_method name: (_) @name @header !parameters) @segment.method

((call !receiver method: (identifier) @macro arguments: (argument_list (simple_symbol) @name)) @segment.property
  (#any-of? @macro "attr_reader" "attr_writer" "attr_accessor"))

(assignment left: (constant) @name) @segment.constant
((assignment left: (global_variable) @name) @segment.global (#set! within "file"))
