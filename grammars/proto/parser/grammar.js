// Protocol Buffers: proto2, proto3 and editions.

const commas = (item) => seq(item, repeat(seq(",", item)));
const members = (...kinds) => seq("{", repeat(choice(...kinds, ";")), "}");
const named = ($, keyword, ...rest) => seq(keyword, field("name", $.identifier), ...rest);
const visibility = optional(choice("export", "local"));
const numbered = ($) => seq(field("name", $.identifier), "=", field("number", $.int_lit), optional($.field_options));
const label = optional(choice("optional", "required", "repeated"));

export default grammar({
  name: "proto",
  extras: ($) => [/[\s\uFEFF]/, $.comment],
  word: ($) => $.identifier,

  rules: {
    source_file: ($) =>
      repeat(choice($.syntax, $.package, $.import, $.option, $.message, $.enum, $.service, $.extend, ";")),
    syntax: ($) => seq(choice("syntax", "edition"), "=", field("version", $.string), ";"),
    package: ($) => seq("package", field("name", $.full_ident), ";"),
    import: ($) => seq("import", optional(choice("weak", "public", "option")), field("path", $.string), ";"),
    option: ($) => seq("option", $._setting, ";"),
    _setting: ($) => seq(field("name", $.option_name), "=", field("value", $._constant)),
    option_name: ($) => {
      const part = choice($.identifier, seq("(", alias($.type, $.extension_name), ")"));
      return seq(part, repeat(seq(".", part)));
    },

    message: ($) => seq(visibility, named($, "message", field("body", $.message_body))),
    message_body: ($) =>
      members($.field, $.map_field, $.group, $.oneof, $.message, $.enum, $.extend, $.extensions, $.reserved, $.option),
    field: ($) => seq(label, field("type", $.type), numbered($), ";"),
    map_field: ($) => seq("map", "<", field("key", $.type), ",", field("type", $.type), ">", numbered($), ";"),
    group: ($) => seq(label, "group", numbered($), field("body", $.message_body)),
    field_options: ($) => seq("[", commas(alias($._setting, $.field_option)), "]"),
    oneof: ($) => named($, "oneof", members($.field, $.group, $.option)),
    extend: ($) => seq("extend", field("type", $.type), field("body", $.message_body)),
    extensions: ($) => seq("extensions", commas($.range), optional($.field_options), ";"),
    reserved: ($) => seq("reserved", commas(choice($.range, $.string, $.identifier)), ";"),
    range: ($) => seq($.int_lit, optional(seq("to", choice($.int_lit, "max")))),

    enum: ($) => seq(visibility, named($, "enum", field("body", $.enum_body))),
    enum_body: ($) => members($.enum_field, $.reserved, $.option),
    enum_field: ($) => seq(numbered($), ";"),

    service: ($) => named($, "service", field("body", $.service_body)),
    service_body: ($) => members($.rpc, $.option),
    rpc: ($) =>
      named(
        $,
        "rpc",
        field("request", $.rpc_type),
        "returns",
        field("response", $.rpc_type),
        choice(";", members($.option)),
      ),
    rpc_type: ($) => seq("(", optional("stream"), $.type, ")"),

    type: ($) => seq(optional("."), repeat(seq($.identifier, ".")), field("name", $.identifier)),
    full_ident: ($) => seq($.identifier, repeat(seq(".", $.identifier))),
    _constant: ($) =>
      choice($.string, $.int_lit, $.float_lit, seq(optional(choice("-", "+")), $.full_ident), $.block_lit),
    // An option's value in the text format.
    block_lit: ($) => choice(seq("{", repeat($.entry), "}"), seq("<", repeat($.entry), ">")),
    entry: ($) =>
      seq(
        field("key", choice($.identifier, seq("[", repeat1(choice($.identifier, ".", "/")), "]"))),
        optional(":"),
        field("value", choice($._constant, seq("[", optional(commas($._constant)), "]"))),
        optional(choice(",", ";")),
      ),

    string: () => prec.right(repeat1(/"([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'/)),
    int_lit: () => /([-+]\s*)?(\d+|0[xX][\da-fA-F]+)/,
    float_lit: () => /([-+]\s*)?((\d+\.\d*|\.\d+)([eE][-+]?\d+)?[fF]?|\d+([eE][-+]?\d+[fF]?|[fF]))/,
    identifier: () => /[A-Za-z_]\w*/,
    comment: () => token(choice(/\/\/[^\r\n]*/, /\/\*[^*]*\*+([^/*][^*]*\*+)*\//)),
  },
});
