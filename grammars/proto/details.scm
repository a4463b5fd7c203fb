(comment) @doc
(enum_field name: (_) @name) @segment.enum_member
