(attribute_item) @leading

[(function_item) (function_signature_item)] @segment.function
(struct_item) @segment.struct
(enum_item) @segment.enum
(union_item) @segment.union
(trait_item) @segment.trait
(impl_item) @segment.impl
(mod_item) @segment.module
(const_item) @segment.constant
(static_item) @segment.static
[(type_item) (associated_type)] @segment.type_alias
(macro_definition) @segment.macro
(extern_crate_declaration) @segment.extern_crate
