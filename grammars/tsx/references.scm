; inherits: typescript javascript/references-jsx.scm
