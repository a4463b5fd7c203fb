(annotation) @leading

(class_definition name: (_) @name superclass: (superclass . (type_identifier) @extends)) @segment.class
(class_definition name: (_) @name) @segment.class
(class_definition (mixin_application_class . (identifier) @name)) @segment.class
(extension_type_declaration name: (_) @name) @segment.class
(mixin_declaration (identifier) @name (class_body) @body) @segment.trait
(enum_declaration name: (_) @name) @segment.enum
(extension_declaration name: (_) @name) @segment.impl
(extension_declaration !name class: (type_identifier) @name) @segment.impl
(type_alias (type_identifier) @name . (type_parameters)? . ["=" (formal_parameter_list)]) @segment.type_alias

; A body is the sibling of its signature: the refine hook joins them.
(method_signature (_) @wrapped) @wrapper
(declaration
  [(function_signature) (getter_signature) (setter_signature) (operator_signature) (constructor_signature)
   (constant_constructor_signature) (factory_constructor_signature) (redirecting_factory_constructor_signature)] @wrapped) @wrapper

(function_signature name: (_) @name) @segment.function
(getter_signature name: (_) @name) @segment.function
(setter_signature name: (_) @name) @segment.function
((operator_signature) @segment.function (#set! name "operator"))
[(constructor_signature) (constant_constructor_signature) (factory_constructor_signature)
 (redirecting_factory_constructor_signature)] @segment.constructor

(program (static_final_declaration_list (static_final_declaration . (identifier) @name) @segment.constant))
(program (initialized_identifier_list (initialized_identifier . (identifier) @name) @segment.global))
(declaration (static_final_declaration_list (static_final_declaration . (identifier) @name))) @segment.constant
(declaration (initialized_identifier_list (initialized_identifier . (identifier) @name))) @segment.field
