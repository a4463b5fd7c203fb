(macrocall_expression (macro_argument_list [(function_definition) (struct_definition) (assignment)] @wrapped .)) @wrapper

(module_definition name: (_) @name) @segment.module

; The refine hook finds the name, the owner and the supertype in each head.
(function_definition (signature . (_) @head) @header) @segment.function
(macro_definition (signature . (_) @head) @header) @segment.macro
(assignment . [(call_expression) (where_expression) (typed_expression . (call_expression))] @head @header) @segment.function

(struct_definition (type_head . (_) @head) @header) @segment.struct
(abstract_definition (type_head . (_) @head) @header) @segment.type
(primitive_definition (type_head . (_) @head) @header) @segment.type

(const_statement (assignment . [(identifier) (parametrized_type_expression) (typed_expression)] @head)) @segment.constant
(source_file (assignment . (identifier) @name) @segment.global)
(module_definition (block (assignment . (identifier) @name) @segment.global))

(export_statement (_) @name) @segment.export
