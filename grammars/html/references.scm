; A script holds JavaScript unless its type says otherwise.
((script_element (start_tag) @tag (raw_text) @embedded.javascript)
  (#not-match? @tag "\\s[tT][yY][pP][eE]\\s*=(?!\\s*(?:\"\"|''|[\"']?(?:module|MODULE|text/(?:babel|jsx)|[a-zA-Z]+/(?:x-)?(?:[jJ]ava|JAVA|[eE]cma|ECMA|[jJ])(?:[sS]cript|SCRIPT))[\"';\\s>]))"))

; An event handler is a script too.
((attribute (attribute_name) @key (quoted_attribute_value (attribute_value) @embedded.javascript))
  (#match? @key "^[oO][nN][a-zA-Z]+$"))

((script_element (start_tag (attribute (attribute_name) @key [(attribute_value) (quoted_attribute_value)] @module)))
  (#any-of? @key "src" "SRC"))
