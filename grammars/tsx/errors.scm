; inherits: typescript javascript/errors-jsx.scm
