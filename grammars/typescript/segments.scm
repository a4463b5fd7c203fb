; Follows ../javascript/segments.scm.

(function_signature) @segment.function
[(method_signature) (abstract_method_signature)] @segment.method
(abstract_class_declaration) @segment.class
(interface_declaration) @segment.interface
(enum_declaration) @segment.enum
(type_alias_declaration) @segment.type_alias
(import_alias) @segment.export
[(internal_module) (module)] @segment.namespace
(ambient_declaration (statement_block) @body (#set! name "global")) @segment.namespace
