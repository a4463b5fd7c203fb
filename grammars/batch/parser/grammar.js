// Batch files, as cmd.exe splits them into commands. What a character means depends on where it stands, so the
// scanner reads every token.

const lines = ($, line) => repeat(choice(seq(line, $._line_end), $._line_end));
const joined = ($, text, joint) => {
  const piece = choice(text, $.string, $._expansion);
  return seq(piece, repeat(seq(joint, piece)));
};
const rest = ($) => repeat(choice(field("argument", $.word), $.redirect));
const operand = ($) => alias($._operand, $.word);
const inString = ($) => repeat(choice($._string_text, $._expansion));
const closingQuote = ($) => alias($._string_end, '"');

export default grammar({
  name: "batch",

  // In the order of `enum Token` in scanner.c.
  externals: ($) => [
    ..."if for set call goto else in do not exist defined errorlevel cmdextversion".split(" "),
    ...["(", ")", "&", "&&", "|", "||", "==", "=", '"', ":", "%", "!"],
    $.comment,
    $.comparison_operator,
    $.option,
    $._label_start,
    $.label_name,
    $._label_rest,
    $._line_end,
    $._text,
    $._joint,
    $._operand_text,
    $._operand_joint,
    $._string_text,
    $._string_end,
    $.redirect_operator,
    $.duplication,
    $.parameter,
    $.loop_variable,
    $.variable_name,
    $.modifier,
    $._expansion_end,
    $._assignment_ahead,
    $._words_ahead,
    $._assigned_name,
    $._fault,
  ],
  extras: ($) => [$.comment, /\s/],

  rules: {
    program: ($) => seq(lines($, $._statement), repeat($.section)),
    // From a label to the next one outside parentheses.
    section: ($) => seq($.label, $._line_end, lines($, $._statement)),
    label: ($) =>
      seq(alias($._label_start, ":"), field("name", $.label_name), optional(alias($._label_rest, $.comment))),

    _statement: ($) =>
      choice(
        $.command,
        $.set_statement,
        $.call_statement,
        $.goto_statement,
        $.if_statement,
        $.for_statement,
        $.block,
        $.list,
        $.pipeline,
        $.redirected_statement,
      ),
    _body: ($) => choice($._statement, $.comment),
    list: ($) =>
      choice(
        prec.left(1, seq($._statement, "&", $._body)),
        prec.left(1, seq($._statement, "&")),
        prec.left(2, seq($._statement, choice("&&", "||"), $._body)),
      ),
    pipeline: ($) => prec.left(3, seq($._statement, "|", $._body)),
    block: ($) => seq("(", lines($, choice($._statement, $.label)), optional($._statement), ")", repeat($.redirect)),
    redirected_statement: ($) => prec.right(4, seq($.redirect, optional($._body))),
    redirect: ($) => choice(seq($.redirect_operator, field("target", $.word)), $.duplication),

    command: ($) => seq(field("name", alias($.word, $.command_name)), rest($)),
    call_statement: ($) =>
      seq("call", optional(seq(choice($._label_target, field("name", alias($.word, $.command_name))), rest($)))),
    goto_statement: ($) => seq("goto", optional(":"), field("label", alias($._operand, $.label_name)), rest($)),
    _label_target: ($) => seq(":", field("label", alias($._operand, $.label_name))),
    set_statement: ($) =>
      seq(
        "set",
        repeat($.option),
        optional(choice(seq($._assignment_ahead, $.variable_assignment), seq($._words_ahead, rest($)))),
      ),
    variable_assignment: ($) => {
      const name = seq(field("name", alias($._assigned_name, $.variable_name)), "=");
      const quoted = seq('"', name, optional(field("value", alias($._quoted_value, $.word))), closingQuote($));
      return seq(choice(name, quoted), repeat(choice(field("value", $.word), $.redirect)));
    },
    _quoted_value: ($) => repeat1(choice($._string_text, $._expansion)),

    if_statement: ($) =>
      prec.right(
        seq(
          "if",
          field("condition", $.condition),
          choice(
            field("consequence", $._body),
            prec(1, seq(field("consequence", $.block), "else", field("alternative", $._body))),
          ),
        ),
      ),
    condition: ($) =>
      seq(
        repeat(choice($.option, "not")),
        choice(
          seq(choice("exist", "errorlevel", "cmdextversion"), operand($)),
          seq("defined", alias($._operand, $.variable_name)),
          seq(
            field("left", operand($)),
            field("operator", choice("==", $.comparison_operator)),
            field("right", operand($)),
          ),
        ),
      ),
    for_statement: ($) =>
      prec.right(seq("for", repeat1($.word), "in", field("set", $.for_set), "do", field("body", $._body))),
    for_set: ($) => seq("(", repeat(choice($.word, $._line_end)), ")"),

    word: ($) => joined($, $._text, $._joint),
    // In a condition, `=`, `,` and `;` end a word too.
    _operand: ($) => joined($, $._operand_text, $._operand_joint),
    string: ($) => seq('"', inString($), closingQuote($)),
    _expansion: ($) => choice($.variable_reference, $.parameter, $.loop_variable),
    variable_reference: ($) =>
      choice(
        ...["%", "!"].map((sign) =>
          seq(sign, field("name", $.variable_name), optional($.modifier), alias($._expansion_end, sign)),
        ),
      ),
  },
});
