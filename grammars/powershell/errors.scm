([(script_parameter_default "=" @error) (attribute_argument "=" @error)]
  (#text-after? @error "\\s*,")
  (#set! message "Missing a value after \"=\""))

; Every expression has a node for each level of precedence. A target has no operator at any of them.
((left_assignment_expression) @error (#set! message "Only a variable, a property or an item can be assigned to"))
(left_assignment_expression (logical_expression . (bitwise_expression . (comparison_expression . (additive_expression .
  (multiplicative_expression . (format_expression . (range_expression . (array_literal_expression))))))))) @allowed
((left_assignment_expression (logical_expression (bitwise_expression (comparison_expression (additive_expression
  (multiplicative_expression (format_expression (range_expression (array_literal_expression (unary_expression [
    (integer_literal) (real_literal) (string_literal) (type_literal) (hash_literal_expression) (script_block_expression)
    (sub_expression) (array_expression) (post_increment_expression) (post_decrement_expression)
  ] @error))))))))))
  ; A resource's block is a hash table.
  (#not-inside? @error "configuration_statement")
  (#set! message "Only a variable, a property or an item can be assigned to"))

((argument_expression) @error (#text-at? @error ",") (#set! message "Missing a value before the comma"))
((cast_expression (attribute_list) (unary_expression (parenthesized_expression) @error))
  (#set! message "Missing \"param\" after the attribute"))
