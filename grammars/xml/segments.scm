; An element with an `id` or a `name` is named after it, at any depth.
((element (_ (Attribute (Name) @key (AttValue) @label)) @header) @segment.element
  (#any-of? @key "id" "Id" "ID" "xml:id" "name" "Name" "x:Name"))

; The root and its children are named after their tag.
(document root: (element . (_ . (Name) @tag) @header) @segment.element)
(document root: (element (content (element . (_ . (Name) @tag) @header) @segment.element)))
