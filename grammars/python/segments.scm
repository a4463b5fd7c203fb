(decorated_definition definition: (_) @wrapped) @wrapper

(function_definition name: (identifier) @name) @segment.function

(class_definition name: (identifier) @name) @segment.class
(class_definition
  name: (identifier) @name
  superclasses: (argument_list . [(identifier) (attribute) (subscript) (call)] @extends)) @segment.class

((assignment left: (identifier) @name) @segment.constant
  (#match? @name "^_*[A-Z][A-Z0-9_]*$")
  (#set! within "file"))
((assignment left: (identifier) @name) @segment.global
  (#set! within "file"))
