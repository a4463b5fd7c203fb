// JSON, with nodes named as in tree-sitter-json. What holds no code and can be huge is one `data` token.

const list = (item) => optional(seq(item, repeat(seq(",", item))));

export default grammar({
  name: "jupyter",
  externals: ($) => [$.data, $._recovering],
  rules: {
    document: ($) => optional($.object),
    _value: ($) => choice($.object, $.array, $.string, $.number, $.true, $.false, $.null),
    object: ($) => seq("{", list($.pair), "}"),
    pair: ($) =>
      choice(
        seq(field("key", $.string), ":", field("value", $._value)),
        seq(field("key", alias($._bulk_key, $.string)), ":", field("value", choice($.data, $.string, $.null))),
      ),
    _bulk_key: () => token(prec(1, choice('"outputs"', '"attachments"', '"widgets"'))),
    array: ($) => seq("[", list($._value), "]"),
    string: () => /"([^"\\\n]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"/,
    number: () => /-?\d+(\.\d+)?([eE][+-]?\d+)?|NaN|-?Infinity/,
    true: () => "true",
    false: () => "false",
    null: () => "null",
  },
});
