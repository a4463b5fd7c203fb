// Groovy. Where only the text ahead tells two readings apart, the scanner looks, and gives a token without width.

const commas1 = (item) => seq(item, repeat(seq(",", item)));
const commas = (item) => optional(seq(commas1(item), optional(",")));
const lines = ($, item, ...others) => repeat(choice(seq(item, $._line_end), ";", ...others));
const statements = ($) => lines($, $._statement, $.label);
const afterBrace = ($) =>
  seq(
    choice($._no_parameters_ahead, seq($._parameters_ahead, optional(field("parameters", $.closure_parameters)), "->")),
    statements($),
    "}",
  );
const typed = ($) => optional(seq($._type_ahead, field("type", $._type)));
const body = (rule) => field("body", rule);
const condition = ($) => field("condition", $.parenthesized_expression);
const words = (text) => choice(...text.split(" "));

// From the loosest to the tightest.
const operators = [
  "|| ==>",
  "&&",
  "|",
  "^",
  "&",
  "=~ ==~",
  "== != <=> === !==",
  "< <= > >= in !in",
  "<< >> >>> .. ..< <.. <..<",
  "+ -",
  "* / %",
  "**",
];
const level = { assignment: 1, ternary: 2, binary: 3, relation: 10, unary: 20, postfix: 21 };

const typeDeclaration = ($, keyword, members) =>
  seq(
    optional($.modifiers),
    keyword,
    field("name", $.identifier),
    optional($.type_parameters),
    optional(field("parameters", $.parameters)),
    optional(field("superclass", $.superclass)),
    optional(field("interfaces", $.interfaces)),
    optional(seq("permits", commas1($._type))),
    body(members),
  );

const interpolated = ($, open, text, close, ...signs) =>
  seq(
    open,
    repeat(
      choice(
        token.immediate(prec(1, text)),
        $.escape_sequence,
        $.interpolation,
        ...signs.map((sign) => token.immediate(sign)),
      ),
    ),
    close,
  );

export default grammar({
  name: "groovy",

  // In the order of `enum Token` in scanner.c, which says what each stands for.
  externals: ($) => [
    $._line_end,
    $._before_else,
    $._arguments_ahead,
    $._declaration_ahead,
    $._type_ahead,
    $._cast_ahead,
    $._lambda_ahead,
    $._parameters_ahead,
    $._no_parameters_ahead,
    $._soft_modifier,
    $._trait,
    $._record,
    $._before_arrow,
    "{",
    $._fault,
  ],
  extras: ($) => [/[\s\uFEFF]|\\\r?\n/, $.line_comment, $.block_comment],
  word: ($) => $.identifier,
  supertypes: ($) => [$.expression],

  rules: {
    source_file: ($) => seq(optional($.shebang), statements($)),
    shebang: () => /#![^\r\n]*/,
    _statement: ($) =>
      choice(
        $.package_declaration,
        $.import_declaration,
        $._declaration,
        $._value,
        $.if_statement,
        $.for_statement,
        $.while_statement,
        $.do_statement,
        $.try_statement,
        $.synchronized_statement,
        $.return_statement,
        $.throw_statement,
        $.break_statement,
        $.continue_statement,
        $.assert_statement,
      ),
    label: ($) => seq($.identifier, ":"),
    block: ($) => prec(1, seq("{", $._no_parameters_ahead, statements($), "}")),
    _branch: ($) => choice($.block, $._statement),

    package_declaration: ($) => seq(optional($.modifiers), "package", field("name", $.qualified_name)),
    import_declaration: ($) =>
      seq(
        optional($.modifiers),
        "import",
        optional("static"),
        field("name", $.qualified_name),
        optional(choice(alias(/\.\s*\*/, $.asterisk), seq("as", field("alias", $.identifier)))),
      ),
    qualified_name: ($) => prec.right(seq($.identifier, repeat(seq(".", $.identifier)))),

    _declaration: ($) =>
      choice(
        $.class_declaration,
        $.interface_declaration,
        $.trait_declaration,
        $.record_declaration,
        $.enum_declaration,
        $.method_declaration,
        $.variable_declaration,
      ),
    modifiers: ($) =>
      repeat1(
        choice(
          $.annotation,
          words("def public protected private static final abstract native synchronized transient volatile strictfp"),
          alias($._soft_modifier, "modifier"),
        ),
      ),
    annotation: ($) =>
      prec.right(seq("@", field("name", $.qualified_name), optional(alias($._annotation_arguments, $.argument_list)))),
    _annotation_arguments: ($) =>
      seq(
        "(",
        commas(
          choice(
            $.expression,
            $._nested_annotations,
            prec(level.assignment, seq($.expression, "=", $._nested_annotations)),
          ),
        ),
        ")",
      ),
    _nested_annotations: ($) => choice($.annotation, alias($._annotations, $.list)),
    _annotations: ($) => seq("[", commas1($.annotation), optional(","), "]"),

    class_declaration: ($) => typeDeclaration($, "class", $.class_body),
    interface_declaration: ($) => typeDeclaration($, choice("interface", "@interface"), $.class_body),
    trait_declaration: ($) => typeDeclaration($, alias($._trait, "trait"), $.class_body),
    record_declaration: ($) => typeDeclaration($, alias($._record, "record"), $.class_body),
    enum_declaration: ($) => typeDeclaration($, "enum", $.enum_body),
    superclass: ($) => seq("extends", commas1($._type)),
    interfaces: ($) => seq("implements", commas1($._type)),
    class_body: ($) => seq("{", optional($._members), "}"),
    _members: ($) => repeat1(choice(seq($._member, $._line_end), ";")),
    _member: ($) => choice($._declaration, alias($._constructor, $.method_declaration), $.initializer),
    initializer: ($) => seq(optional($.modifiers), $.block),
    enum_body: ($) =>
      seq(
        "{",
        optional(
          choice(
            seq(
              commas1($.enum_constant),
              choice(seq($._line_end, optional($._members)), seq(",", optional(seq(";", optional($._members))))),
            ),
            seq(";", optional($._members)),
          ),
        ),
        "}",
      ),
    enum_constant: ($) =>
      seq(repeat($.annotation), field("name", $.identifier), optional($.argument_list), optional(body($.class_body))),

    _head: ($) =>
      choice(
        seq($.modifiers, optional($.type_parameters), typed($)),
        seq($.type_parameters, typed($)),
        seq($._declaration_ahead, field("type", $._type)),
      ),
    method_declaration: ($) =>
      prec.right(
        seq(
          $._head,
          field("name", choice($.identifier, $.string)),
          field("parameters", $.parameters),
          optional($.throws),
          optional(choice(body($.block), seq("default", field("value", choice($.expression, $.annotation))))),
        ),
      ),
    _constructor: ($) =>
      seq(field("name", $.identifier), optional(field("parameters", $.parameters)), optional($.throws), body($.block)),
    throws: ($) => seq("throws", commas1($._type)),
    parameters: ($) => seq("(", commas($.parameter), ")"),
    parameter: ($) =>
      seq(
        optional($.modifiers),
        typed($),
        optional("..."),
        field("name", $.identifier),
        optional(seq("=", optional($._before_arrow), field("value", $.expression))),
      ),
    variable_declaration: ($) =>
      prec.right(
        choice(
          seq($._head, commas1($.variable_declarator)),
          seq($.modifiers, $.parameters, "=", field("value", $._value)),
        ),
      ),
    variable_declarator: ($) =>
      prec.right(seq(field("name", $.identifier), optional(seq("=", field("value", $._value))))),

    _type: ($) => choice($._plain_type, $.array_type),
    _plain_type: ($) => prec.right(choice($._type_name, $.generic_type)),
    _type_name: ($) => choice(alias($.identifier, $.type_identifier), $.scoped_type_identifier),
    scoped_type_identifier: ($) => prec(1, seq($._plain_type, ".", alias($.identifier, $.type_identifier))),
    generic_type: ($) => prec(1, seq($._type_name, $.type_arguments)),
    array_type: ($) => prec(1, seq($._type, alias(/\[\s*\]/, "[]"))),
    type_arguments: ($) => seq("<", commas(seq(repeat($.annotation), choice($._type, $.wildcard))), ">"),
    wildcard: ($) => seq("?", optional(seq(choice("extends", "super"), $._type))),
    type_parameters: ($) => seq("<", commas1($.type_parameter), ">"),
    type_parameter: ($) =>
      seq(
        repeat($.annotation),
        alias($.identifier, $.type_identifier),
        optional(seq("extends", $._type, repeat(seq("&", $._type)))),
      ),

    if_statement: ($) =>
      prec.right(
        seq(
          "if",
          condition($),
          field("consequence", $._branch),
          optional(seq(optional(alias($._before_else, ";")), "else", field("alternative", $._branch))),
        ),
      ),
    for_statement: ($) => {
      const start = choice($.variable_declaration, commas1($.expression));
      const counting = seq(optional(start), ";", optional(field("condition", $.expression)), ";", commas($.expression));
      return seq(
        "for",
        "(",
        choice(seq(start, optional(seq(choice("in", ":"), $.expression))), counting),
        ")",
        $._loop_body,
      );
    },
    while_statement: ($) => seq("while", condition($), $._loop_body),
    _loop_body: ($) => choice(body($._branch), alias(";", $.empty_statement)),
    do_statement: ($) => seq("do", body($.block), "while", condition($)),
    try_statement: ($) =>
      prec.right(seq("try", optional($.resources), body($.block), repeat($.catch_clause), optional($.finally_clause))),
    resources: ($) =>
      seq(
        "(",
        lines($, choice($.variable_declaration, $.identifier)),
        optional(choice($.variable_declaration, $.identifier)),
        ")",
      ),
    catch_clause: ($) => seq("catch", "(", alias($._caught, $.parameter), ")", body($.block)),
    _caught: ($) =>
      seq(
        optional($.modifiers),
        optional(seq($._type_ahead, $._type, repeat(seq("|", $._type)))),
        field("name", $.identifier),
      ),
    finally_clause: ($) => seq("finally", $.block),
    synchronized_statement: ($) => prec(1, seq("synchronized", $.parenthesized_expression, body($.block))),
    return_statement: ($) => seq("return", optional($._value)),
    throw_statement: ($) => seq("throw", $.expression),
    break_statement: ($) => seq("break", optional($.identifier)),
    continue_statement: ($) => seq("continue", optional($.identifier)),
    assert_statement: ($) => seq("assert", $._value, optional(seq(choice(":", ","), $.expression))),

    _value: ($) => prec.right(choice($.expression, $.command_call)),
    // `move 3 to left` has three lists of arguments.
    command_call: ($) =>
      prec.right(
        seq(
          field("function", $.expression),
          repeat1(seq($._arguments_ahead, field("arguments", alias($._bare_arguments, $.argument_list)))),
        ),
      ),
    _bare_arguments: ($) => prec.right(commas1($._argument)),
    argument_list: ($) => seq("(", commas(choice($._argument, $.command_call)), ")"),
    _argument: ($) => prec.right(choice($.expression, $.map_entry, $.spread)),
    map_entry: ($) => prec.right(seq(field("key", choice($.expression, "*")), ":", field("value", $.expression))),
    spread: ($) => prec.right(seq("*", $.expression)),

    expression: ($) =>
      choice(
        $.identifier,
        $.number,
        $.string,
        $.boolean,
        $.null,
        $.this,
        $.super,
        $.list,
        $.closure,
        $.lambda_expression,
        $.parenthesized_expression,
        $.member_access,
        $.index_expression,
        $.method_call,
        $.object_creation_expression,
        $.cast_expression,
        $.instanceof_expression,
        $.unary_expression,
        $.update_expression,
        $.binary_expression,
        $.ternary_expression,
        $.assignment_expression,
        $.switch_expression,
      ),
    list: ($) => seq("[", choice(":", commas($._argument)), "]"),
    closure: ($) => seq("{", afterBrace($)),
    closure_parameters: ($) => commas1($.parameter),
    lambda_expression: ($) =>
      prec.right(
        seq(
          $._lambda_ahead,
          field("parameters", choice($.identifier, $.parameters)),
          "->",
          body(choice($.block, $.expression)),
        ),
      ),
    parenthesized_expression: ($) => seq("(", $._value, repeat(seq(",", $.expression)), ")"),
    member_access: ($) =>
      prec(
        level.postfix,
        seq(
          field("object", $.expression),
          field("operator", words(". ?. ??. *. .& .@ ?.@ *.@ ::")),
          optional($.type_arguments),
          field("name", choice($.identifier, $.string, $.parenthesized_expression)),
        ),
      ),
    index_expression: ($) =>
      prec(level.postfix, seq(field("object", $.expression), choice("[", "?["), commas($._argument), "]")),
    method_call: ($) =>
      prec.right(
        level.postfix,
        seq(
          field("function", $.expression),
          choice(seq(field("arguments", $.argument_list), repeat($.closure)), $.closure),
        ),
      ),
    object_creation_expression: ($) =>
      prec.right(
        level.postfix + 1,
        seq(
          "new",
          field("type", $._plain_type),
          choice(
            seq(field("arguments", $.argument_list), optional(body($.class_body))),
            seq(repeat1(seq("[", optional($.expression), "]")), optional($.array_initializer)),
          ),
        ),
      ),
    array_initializer: ($) => seq("{", commas($.expression), "}"),
    cast_expression: ($) =>
      choice(
        prec(level.unary, seq($._cast_ahead, "(", field("type", $._type), ")", field("value", $.expression))),
        prec.left(level.relation, seq(field("value", $.expression), "as", field("type", $._type))),
      ),
    instanceof_expression: ($) =>
      prec.left(
        level.relation,
        seq(field("left", $.expression), choice("instanceof", "!instanceof"), field("right", $._type)),
      ),
    unary_expression: ($) =>
      prec(level.unary, seq(field("operator", words("! ~ - +")), field("operand", $.expression))),
    update_expression: ($) =>
      choice(
        prec(level.unary, seq(words("++ --"), $.expression)),
        prec(level.postfix, seq($.expression, words("++ --"))),
      ),
    binary_expression: ($) =>
      choice(
        ...operators.map((signs, index) =>
          prec.left(
            level.binary + index,
            seq(
              field("left", $.expression),
              field("operator", signs.includes(" ") ? words(signs) : signs),
              field("right", $.expression),
            ),
          ),
        ),
      ),
    ternary_expression: ($) =>
      prec.right(
        level.ternary,
        seq(
          field("condition", $.expression),
          choice(seq("?", field("consequence", $.expression), ":"), "?:"),
          field("alternative", $.expression),
        ),
      ),
    assignment_expression: ($) =>
      prec.right(
        level.assignment,
        seq(
          field("left", $.expression),
          field("operator", words("= += -= *= /= %= **= &= |= ^= <<= >>= >>>= ?=")),
          field("right", $._value),
        ),
      ),
    switch_expression: ($) => seq("switch", condition($), "{", repeat($.switch_case), "}"),
    switch_case: ($) =>
      seq(
        choice(seq("case", commas1(seq(optional($._before_arrow), field("value", $.expression)))), "default"),
        choice(":", "->"),
        statements($),
      ),

    string: ($) =>
      choice(
        /'([^'\\\r\n]|\\(\r\n|[\s\S]))*'/,
        /'''('{0,2}([^'\\]|\\[\s\S]))*'{3,5}/,
        interpolated($, '"', /[^"\\$\r\n]+/, token.immediate('"')),
        interpolated($, '"""', /[^"\\$]+/, alias(token.immediate(/"{3,5}/), '"""'), '"'),
        /\/([^/*\\]|\\+[^\\])([^/\\]|\\+[^\\])*\//,
        /\$\/([^/$]|\$[\s\S]|\/+[^/$])*\$?\/+\$/,
      ),
    escape_sequence: () => token.immediate(/\\(\r\n|[\s\S])/),
    interpolation: ($) =>
      choice(
        seq(alias(token.immediate(/\$\{/), "${"), afterBrace($)),
        seq(token.immediate("$"), alias(token.immediate(/[\p{L}_][\p{L}\d_]*/u), $.identifier)),
      ),
    number: () =>
      /(0[xX][\da-fA-F_]+|0[bB][01_]+|(\d[\d_]*)?\.\d[\d_]*([eE][+-]?\d+)?|\d[\d_]*([eE][+-]?\d+)?)[gGlLiIdDfF]?/,
    boolean: () => choice("true", "false"),
    null: () => "null",
    this: () => "this",
    super: () => "super",
    identifier: () => /[\p{L}_$][\p{L}\d_$]*/u,
    line_comment: () => /\/\/[^\r\n]*/,
    block_comment: () => /\/\*[^*]*\*+([^/*][^*]*\*+)*\//,
  },
});
