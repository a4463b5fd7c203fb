((type (identifier)? @receiver . name: (_) @type)
  (#not-match? @type "^(double|float|[su]?int(32|64)|s?fixed(32|64)|bool|string|bytes)$"))
(extension_name name: (_) @value)
((import path: (_) @module) (#set! imported "*"))
