[(if_statement) (for_statement) "&&" "||"] @branch
