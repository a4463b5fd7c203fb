; Every definition is a call of a macro. The refine hook finds the name in a function's head.
((unary_operator operator: "@" operand: (call target: (identifier) @attribute)) @leading
  (#any-of? @attribute "spec" "impl"))

((call target: (identifier) @keyword (arguments . (_) @name) @header) @segment.module (#eq? @keyword "defmodule"))
((call target: (identifier) @keyword (arguments . (_) @name) @header) @segment.interface (#eq? @keyword "defprotocol"))
((call target: (identifier) @keyword (arguments . (_) @name) @header) @segment.impl (#eq? @keyword "defimpl"))

((call target: (identifier) @keyword (arguments . (_) @head @header)) @segment.function
  (#any-of? @keyword "def" "defp" "defdelegate" "defn" "defnp"))
((call target: (identifier) @keyword (arguments . (_) @head @header)) @segment.macro
  (#any-of? @keyword "defmacro" "defmacrop" "defguard" "defguardp"))

((call target: (identifier) @name) @segment.struct (#any-of? @name "defstruct" "defexception"))

((unary_operator operator: "@" operand: (call target: (identifier) @keyword (arguments . (binary_operator left: (_) @head)))) @segment.type_alias
  (#any-of? @keyword "type" "typep" "opaque"))

((unary_operator operator: "@" operand: (call target: (identifier) @name (arguments))) @segment.constant
  (#not-any-of? @name
    "after_compile" "before_compile" "behaviour" "callback" "compile" "deprecated" "derive" "describetag" "dialyzer"
    "doc" "enforce_keys" "external_resource" "impl" "macrocallback" "moduledoc" "moduletag" "on_definition" "on_load"
    "opaque" "optional_callbacks" "spec" "tag" "type" "typedoc" "typep" "vsn")
  (#set! within "module impl interface"))
