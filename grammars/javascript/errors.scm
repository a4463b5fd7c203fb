; inherits: javascript/errors-shared.scm javascript/errors-jsx.scm
((lexical_declaration kind: "const" (variable_declarator !value) @error) (#set! message "Missing the constant's value"))
