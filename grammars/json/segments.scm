; Two levels of keys: enough to find one's way, and small for a large file.
(document (object (pair key: (_) @name) @segment.property))
(document (object (pair value: (object (pair key: (_) @name) @segment.property))))
