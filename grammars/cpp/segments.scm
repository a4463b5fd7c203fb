; These follow the rules of C.

(class_specifier name: (_) @name body: (_)) @segment.class

(field_declaration declarator: (_) @name) @segment.constant

(namespace_definition name: (_) @name) @segment.namespace

(alias_declaration name: (_) @name) @segment.type_alias

(template_declaration (_) @wrapped) @wrapper
(friend_declaration (_) @wrapped) @wrapper
(linkage_specification body: (_) @wrapped) @wrapper
