// Bicep and its parameter files.

const list = (item, separator) => optional(seq(item, repeat(seq(separator, item)), optional(separator)));
const commas = (item) => list(item, ",");
/** Items that commas or line ends separate. */
const rows = ($, item) => list(item, choice(",", $._line_end));
const decorators = ($) => repeat($.decorator);
const declaration = ($, keyword, ...rest) => seq(decorators($), keyword, field("name", $.identifier), ...rest);
const value = (rule) => seq("=", field("value", rule));

// From the loosest to the tightest.
const operators = [
  ["??"],
  ["||"],
  ["&&"],
  ["==", "!=", "=~", "!~"],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const [ternary, unary, postfix] = [1, 10, 11];

export default grammar({
  name: "bicep",
  externals: ($) => [$._line_end],
  extras: ($) => [/[\s\uFEFF]/, $.comment, $.diagnostic_comment],
  word: ($) => $.identifier,
  supertypes: ($) => [$.expression],
  conflicts: ($) => [[$.expression, $.lambda_parameters]],

  rules: {
    source_file: ($) => repeat(seq($._statement, $._line_end)),
    _statement: ($) =>
      choice(
        $.target_scope_assignment,
        $.metadata_declaration,
        $.parameter_declaration,
        $.variable_declaration,
        $.resource_declaration,
        $.module_declaration,
        $.test_declaration,
        $.output_declaration,
        $.type_declaration,
        $.function_declaration,
        $.assert_statement,
        $.import_statement,
        $.extension_statement,
        $.using_statement,
      ),

    target_scope_assignment: ($) => seq("targetScope", value($.expression)),
    metadata_declaration: ($) => declaration($, "metadata", value($.expression)),
    parameter_declaration: ($) =>
      declaration($, "param", choice(seq(field("type", $._type), optional(value($.expression))), value($.expression))),
    variable_declaration: ($) => declaration($, "var", optional(field("type", $._type)), value($.expression)),
    resource_declaration: ($) =>
      declaration($, "resource", field("type", $.string), optional("existing"), "=", field("body", $._body)),
    module_declaration: ($) => declaration($, "module", field("path", $.string), "=", field("body", $._body)),
    test_declaration: ($) => declaration($, "test", field("path", $.string), "=", field("body", $._body)),
    _body: ($) => choice($.object, $.if_expression, $.for_expression),
    output_declaration: ($) => declaration($, "output", field("type", $._type), value($.expression)),
    type_declaration: ($) => declaration($, "type", value($._type)),
    function_declaration: ($) =>
      declaration(
        $,
        "func",
        field("parameters", $.parameters),
        field("type", $._type),
        "=>",
        field("body", $.expression),
      ),
    parameters: ($) => seq("(", commas($.parameter), ")"),
    parameter: ($) => seq(field("name", $.identifier), field("type", $._type)),
    assert_statement: ($) => declaration($, "assert", value($.expression)),
    decorator: ($) => seq("@", alias($._decorator_call, $.call_expression), optional($._line_end)),
    _decorator_call: ($) =>
      seq(
        field("function", choice($.identifier, alias($._decorator_name, $.member_expression))),
        field("arguments", $.arguments),
      ),
    _decorator_name: ($) =>
      seq(field("object", $.identifier), ".", field("property", alias($.identifier, $.property_identifier))),

    import_statement: ($) =>
      seq(
        decorators($),
        "import",
        choice(seq("{", rows($, $.import_specifier), "}"), $.namespace_import),
        "from",
        field("path", $.string),
      ),
    import_specifier: ($) => seq(field("name", choice($.identifier, $.string)), optional($._alias)),
    namespace_import: ($) => seq("*", $._alias),
    _alias: ($) => seq("as", field("alias", $.identifier)),
    extension_statement: ($) =>
      seq(
        decorators($),
        choice(
          seq(choice("extension", "extensionConfig", "provider"), choice($.identifier, $.string)),
          seq("import", $.string),
        ),
        optional(seq("with", $.object)),
        optional($._alias),
      ),
    using_statement: ($) =>
      seq(choice("using", "extends"), choice(field("path", $.string), "none"), optional(seq("with", $.object))),

    expression: ($) =>
      choice(
        $.identifier,
        $._literal,
        $.object,
        $.array,
        $.for_expression,
        $.parenthesized_expression,
        $.call_expression,
        $.member_expression,
        $.subscript_expression,
        $.non_null_expression,
        $.unary_expression,
        $.binary_expression,
        $.ternary_expression,
        $.lambda_expression,
      ),
    object: ($) => seq("{", rows($, choice($.object_property, $.spread, $.resource_declaration)), "}"),
    object_property: ($) => seq(field("key", $._key), ":", field("value", $.expression)),
    _key: ($) => choice(alias(choice($.identifier, "resource"), $.property_identifier), $.string),
    array: ($) => seq("[", rows($, choice($.expression, $.spread)), "]"),
    spread: ($) => seq("...", $.expression),
    for_expression: ($) =>
      seq(
        "[",
        "for",
        choice(field("variable", $.identifier), seq("(", commas(field("variable", $.identifier)), ")")),
        "in",
        field("collection", $.expression),
        ":",
        field("body", choice($.expression, $.if_expression)),
        "]",
      ),
    if_expression: ($) => seq("if", field("condition", $.parenthesized_expression), field("body", $.object)),
    parenthesized_expression: ($) => seq("(", $.expression, ")"),
    call_expression: ($) =>
      prec(postfix, seq(field("function", choice($.identifier, $.member_expression)), field("arguments", $.arguments))),
    arguments: ($) => seq("(", commas($.expression), ")"),
    member_expression: ($) =>
      prec(
        postfix,
        seq(
          field("object", $.expression),
          choice(".", ".?", "::"),
          field("property", alias($.identifier, $.property_identifier)),
        ),
      ),
    subscript_expression: ($) =>
      prec(
        postfix,
        seq(field("object", $.expression), "[", optional("?"), optional("^"), field("index", $.expression), "]"),
      ),
    non_null_expression: ($) => prec(postfix, seq($.expression, "!")),
    unary_expression: ($) => prec(unary, seq(field("operator", choice("!", "-")), field("argument", $.expression))),
    binary_expression: ($) =>
      choice(
        ...operators.map((signs, level) =>
          prec.left(
            ternary + 1 + level,
            seq(
              field("left", $.expression),
              field("operator", signs.length > 1 ? choice(...signs) : signs[0]),
              field("right", $.expression),
            ),
          ),
        ),
      ),
    ternary_expression: ($) =>
      prec.right(
        ternary,
        seq(
          field("condition", $.expression),
          "?",
          field("consequence", $.expression),
          ":",
          field("alternative", $.expression),
        ),
      ),
    lambda_expression: ($) =>
      prec.right(seq(field("parameters", $.lambda_parameters), "=>", field("body", $.expression))),
    lambda_parameters: ($) => choice($.identifier, seq("(", commas($.identifier), ")")),

    _type: ($) => choice($._single_type, $.union_type),
    union_type: ($) => seq(optional($._single_type), repeat1(seq("|", $._single_type))),
    _single_type: ($) =>
      choice(
        alias($.identifier, $.type_identifier),
        $._literal,
        $.negated_type,
        $.object_type,
        $.tuple_type,
        $.array_type,
        $.nullable_type,
        $.member_type,
        $.parameterized_type,
        $.parenthesized_type,
        $.resource_type,
      ),
    negated_type: ($) => seq(choice("-", "!"), $._literal),
    object_type: ($) => seq("{", rows($, $.property_type), "}"),
    property_type: ($) => seq(decorators($), field("key", choice($._key, "*")), ":", field("type", $._type)),
    tuple_type: ($) => seq("[", rows($, seq(decorators($), $._type)), "]"),
    array_type: ($) => seq($._single_type, "[", "]"),
    nullable_type: ($) => seq($._single_type, choice("?", "!")),
    member_type: ($) =>
      seq(
        field("object", $._single_type),
        choice(
          seq(".", field("property", choice(alias($.identifier, $.type_identifier), "*"))),
          seq("[", choice("*", $._literal), "]"),
        ),
      ),
    parameterized_type: ($) => seq($._single_type, "<", commas($._type), ">"),
    parenthesized_type: ($) => seq("(", $._type, ")"),
    resource_type: ($) => prec.right(seq("resource", optional($.string))),

    _literal: ($) => choice($.string, $.number, $.boolean, $.null),
    string: ($) =>
      choice(
        seq(
          "'",
          repeat(choice($._string_text, token.immediate("$"), $.escape_sequence, $.interpolation)),
          token.immediate("'"),
        ),
        /\$*'''('{0,2}[^'])*'{3,}/,
      ),
    _string_text: () => token.immediate(prec(1, /[^'\\$\r\n]+/)),
    escape_sequence: () => token.immediate(/\\([\\'nrt$]|u\{[0-9a-fA-F]+\})/),
    interpolation: ($) => seq(token.immediate("${"), $.expression, "}"),
    number: () => /\d+/,
    boolean: () => choice("true", "false"),
    null: () => "null",
    identifier: () => /[A-Za-z_]\w*/,
    comment: () => token(choice(/\/\/[^\r\n]*/, /\/\*[^*]*\*+([^/*][^*]*\*+)*\//)),
    diagnostic_comment: () => /#[a-z][^\r\n]*/,
  },
});
