(package name: (_) @name) @segment.namespace
[(message name: (_) @name) (group name: (_) @name)] @segment.struct
[(field name: (_) @name) (map_field name: (_) @name)] @segment.field
(enum name: (_) @name) @segment.enum
(extend type: (_) @name) @segment.impl
(service name: (_) @name) @segment.interface
(rpc name: (_) @name response: (_) @header) @segment.method
