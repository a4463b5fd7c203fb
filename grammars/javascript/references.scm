; inherits: javascript/references-shared.scm javascript/references-jsx.scm

(class_heritage [(identifier) (member_expression)] @bases)
