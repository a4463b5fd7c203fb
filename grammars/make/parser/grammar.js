// GNU Make, with the node names of tree-sitter-make. The scanner says what kind each line is, as Make decides that.

const functions =
  `subst patsubst strip findstring filter filter-out sort word words wordlist firstword lastword dir notdir
  suffix basename addsuffix addprefix join wildcard realpath abspath error warning info origin flavor foreach if or and
  call eval file value let intcmp guile`.split(/\s+/);
const operator = field("operator", choice("=", ":=", "::=", ":::=", "?=", "+="));
const split = alias(/\\\r?\n/, "\\");

/** Text up to a reference, a line's end or one of these signs. */
const plain = (signs) => token.immediate(new RegExp(String.raw`([^$\\\r\n${signs}]|\\+[^$\\\r\n${signs}]|\\\\)+|\\`));
const gap = ($) => optional($._gap);

// Inside a reference, Make counts only the kind of bracket that opened it.
const brackets = { round: ["(", ")", "()"], curly: ["{", "}", "{}"] };
// Text may follow a lone `$` too, and would be the longer token.
const opener = (sign) => alias(token.immediate(prec(2, sign)), sign);
const inBrackets = (inside) =>
  seq("$", choice(...Object.entries(brackets).map(([kind, [open, close]]) => seq(opener(open), inside(kind), close))));

/** The rules `_<name>`, which is one piece or a concatenation of several. */
const joined = (name, piece) => ({
  [`_${name}`]: ($) => choice($[`_${name}_piece`], alias($[`_${name}_pieces`], $.concatenation)),
  [`_${name}_piece`]: ($) => choice(piece($), $._reference),
  [`_${name}_pieces`]: ($) => seq($[`_${name}_piece`], repeat1($[`_${name}_piece`])),
});
const listOf = ($, item) => seq(item, repeat(seq($._gap, item)));
const wordOrArchive = ($, word) => choice(alias(word, $.word), $.archive);

function rulesInside(kind) {
  const [open, close, signs] = brackets[kind];
  const nested = ($) => $[`_${kind}_nested`];
  const text = ($, stops) => repeat1(choice(plain(signs + stops), split, $._reference, nested($)));
  const word = (stops) => ($) => choice(alias(plain(signs + stops), $.word), split, nested($));
  return {
    [`_${kind}_nested`]: ($) => seq(open, optional(text($, "")), close),
    [`_${kind}_argument`]: ($) => text($, ","),
    [`_${kind}_command`]: ($) => text($, ""),
    [`_${kind}_arguments`]: ($) => {
      const argument = field("argument", alias($[`_${kind}_argument`], $.text));
      const more = seq(",", optional(argument));
      return seq(choice(argument, more), repeat(more));
    },
    ...joined(`${kind}_name`, word(":")),
    ...joined(`${kind}_pattern`, word("=")),
    ...joined(`${kind}_value`, word("")),
  };
}

export default grammar({
  name: "make",

  // In the order of `enum Token` in scanner.c.
  externals: ($) => [
    $.comment,
    $._last_blanks,
    $._line_end,
    $._gap,
    $._recipe_prefix,
    $.raw_text,
    $.foreign_directive,
    $._target_word,
    $._name_word,
    $._plain_word,
    $._value_text,
    $._rule_ahead,
    $._assignment_ahead,
    $._target_assignment_ahead,
    $._expansion_ahead,
    $._directive_ahead,
    $._conditional_ahead,
    $._recipe_conditional_ahead,
    $._else_ahead,
    $._endif_ahead,
    $._function_ahead,
    $._automatic_ahead,
    $._words_ahead,
    $._in_recipe,
    $._special_name_may_follow,
    $._fault,
  ],

  extras: ($) => [$.comment, $._last_blanks],
  conflicts: ($) => [[$._targets], [$._words]],

  rules: {
    makefile: ($) => repeat($._line),
    _line: ($) =>
      choice(
        seq($._rule_ahead, $.rule),
        $._assignment,
        seq($._target_assignment_ahead, alias($._target_assignment, $.variable_assignment)),
        seq($._directive_ahead, $._directive),
        seq($._conditional_ahead, $.conditional),
        seq($._expansion_ahead, $._reference, optional($._text), $._line_end),
        $.foreign_directive,
        // A conditional can part a recipe from its rule.
        $._recipe_line,
      ),

    rule: ($) =>
      prec.right(
        seq(
          optional(seq(alias($._targets, $.targets), gap($))),
          choice(":", "::", "&:", "&::"),
          gap($),
          choice(
            optional(seq(field("normal", alias($._targets, $.prerequisites)), gap($))),
            seq(
              repeat1(seq(field("target", alias($._targets, $.pattern_list)), gap($), ":", gap($))),
              optional(seq(field("prerequisite", alias($._targets, $.pattern_list)), gap($))),
            ),
          ),
          repeat(seq("|", gap($), optional(seq(field("order_only", alias($._targets, $.prerequisites)), gap($))))),
          choice(seq($._line_end, optional($.recipe)), alias($._attached_recipe, $.recipe)),
        ),
      ),
    _targets: ($) => listOf($, $._target),
    ...joined("target", ($) => wordOrArchive($, $._target_word)),
    archive: ($) =>
      prec(
        1,
        seq(
          optional(field("archive", alias($._target_word, $.word))),
          "(",
          optional(field("members", alias($._targets, $.list))),
          ")",
        ),
      ),

    recipe: ($) => prec.right(repeat1($._recipe_item)),
    _attached_recipe: ($) => prec.right(seq(";", $._command, repeat($._recipe_item))),
    _recipe_item: ($) => prec(1, choice($._recipe_line, seq($._recipe_conditional_ahead, $.conditional))),
    _recipe_line: ($) => seq($._recipe_prefix, $._command),
    _command: ($) => seq(optional($.recipe_line), $._line_end),
    recipe_line: ($) => {
      const mark = choice(...["@", "-", "+"].map((sign) => token(prec(1, sign))));
      return choice(seq(mark, optional($.shell_text)), $.shell_text);
    },
    shell_text: ($) => repeat1(choice(plain(""), split, $._reference, $._in_recipe)),

    _assignment: ($) =>
      seq(
        $._assignment_ahead,
        optional($._special_name_may_follow),
        choice($.variable_assignment, $.shell_assignment, $.VPATH_assignment, $.RECIPEPREFIX_assignment),
      ),
    variable_assignment: ($) => seq(field("name", $._name), gap($), operator, $._value),
    _value: ($) => seq(gap($), optional(field("value", alias($._text, $.text))), $._line_end),
    _text: ($) => repeat1(choice($._value_text, $._reference)),
    ...joined("name", ($) => alias($._name_word, $.word)),
    _target_assignment: ($) =>
      seq(
        field("target_or_pattern", alias($._targets, $.list)),
        gap($),
        choice(":", "::"),
        gap($),
        repeat(seq($._directive_ahead, choice("export", "unexport", "override", "private"), $._gap)),
        field("name", $._name),
        gap($),
        choice(operator, field("operator", "!=")),
        $._value,
      ),
    shell_assignment: ($) =>
      seq(
        field("name", $._name),
        gap($),
        field("operator", "!="),
        gap($),
        optional(field("value", alias($._text, $.shell_command))),
        $._line_end,
      ),
    VPATH_assignment: ($) =>
      seq(
        field("name", "VPATH"),
        gap($),
        operator,
        gap($),
        optional(seq(field("value", alias($._words, $.paths)), gap($))),
        $._line_end,
      ),
    RECIPEPREFIX_assignment: ($) => seq(field("name", ".RECIPEPREFIX"), gap($), operator, $._value),

    _directive: ($) =>
      choice(
        $.include_directive,
        $.vpath_directive,
        $.export_directive,
        $.unexport_directive,
        $.override_directive,
        $.private_directive,
        $.undefine_directive,
        $.define_directive,
        $.load_directive,
      ),
    _words: ($) => listOf($, $._word),
    ...joined("word", ($) => alias($._plain_word, $.word)),
    _file_names: ($) => seq(gap($), optional(seq(field("filenames", alias($._words, $.list)), gap($))), $._line_end),
    include_directive: ($) => seq(choice("include", "sinclude", "-include"), $._file_names),
    load_directive: ($) => seq(choice("load", "-load"), $._file_names),
    vpath_directive: ($) =>
      seq(
        "vpath",
        optional(
          seq($._gap, field("pattern", $._word), optional(seq($._gap, field("directories", alias($._words, $.paths))))),
        ),
        gap($),
        $._line_end,
      ),
    _modified: ($) => seq($._gap, choice($._assignment, seq($._directive_ahead, $._directive))),
    _variables: ($) =>
      seq(optional(seq($._gap, $._words_ahead, field("variables", alias($._words, $.list)))), gap($), $._line_end),
    export_directive: ($) => seq("export", choice($._modified, $._variables)),
    unexport_directive: ($) => seq("unexport", choice($._modified, $._variables)),
    override_directive: ($) => seq("override", $._modified),
    private_directive: ($) => seq("private", $._modified),
    undefine_directive: ($) => seq("undefine", $._gap, field("variable", $._word), gap($), $._line_end),
    define_directive: ($) =>
      seq(
        "define",
        $._gap,
        field("name", $._name),
        repeat(seq($._gap, $._name)),
        gap($),
        optional(seq(choice(operator, field("operator", "!=")), optional($._text))),
        $._line_end,
        field("value", $.raw_text),
        gap($),
        "endef",
        $._rest,
      ),
    // Make only warns of text after a directive.
    _rest: ($) => seq(optional($._text), $._line_end),

    conditional: ($) =>
      seq(
        $._branch,
        repeat(seq($._else_ahead, choice($.elsif_directive, $.else_directive))),
        $._endif_ahead,
        "endif",
        $._rest,
      ),
    _branch: ($) =>
      seq(
        field(
          "condition",
          choice($.ifeq_directive, $.ifneq_directive, $.ifdef_directive, $.ifndef_directive, $.if_directive),
        ),
        repeat(field("consequence", $._line)),
      ),
    elsif_directive: ($) => seq("else", $._gap, $._conditional_ahead, $._branch),
    else_directive: ($) =>
      seq("else", gap($), optional(seq($._words_ahead, $._text)), $._line_end, repeat(field("consequence", $._line))),
    ifeq_directive: ($) => seq("ifeq", $._comparison),
    ifneq_directive: ($) => seq("ifneq", $._comparison),
    ifdef_directive: ($) => seq("ifdef", $._tested),
    ifndef_directive: ($) => seq("ifndef", $._tested),
    // Automake's.
    if_directive: ($) => seq("if", $._tested),
    _tested: ($) => seq(gap($), optional(seq(field("variable", $._word), gap($))), $._line_end),
    _comparison: ($) =>
      seq(
        gap($),
        choice(
          seq("(", optional(field("arg0", $._operand)), ",", gap($), optional(field("arg1", $._round_value)), ")"),
          seq(field("arg0", $.string), gap($), field("arg1", $.string)),
        ),
        $._rest,
      ),
    ...joined("operand", ($) => choice(alias(plain("(),"), $.word), split, $._round_nested)),
    string: ($) =>
      field(
        "string",
        choice(...['"', "'"].map((quote) => seq(quote, repeat(choice(plain(quote), split, $._reference)), quote))),
      ),

    _reference: ($) =>
      choice(
        $.variable_reference,
        $.substitution_reference,
        $.automatic_variable,
        $.function_call,
        $.shell_function,
        $.escape,
      ),
    escape: () => alias("$$", "$$"),
    variable_reference: ($) =>
      choice(
        prec.right(seq("$", optional(alias(token.immediate(prec(1, /[^(){}$\r\n\\]/)), $.word)))),
        prec(
          1,
          inBrackets((kind) => optional($[`_${kind}_name`])),
        ),
      ),
    substitution_reference: ($) =>
      prec(
        1,
        inBrackets((kind) =>
          seq(
            optional(field("text", $[`_${kind}_name`])),
            ":",
            optional(field("pattern", $[`_${kind}_pattern`])),
            optional(seq("=", optional(field("replacement", $[`_${kind}_value`])))),
          ),
        ),
      ),
    automatic_variable: ($) => {
      const sign = seq($._automatic_ahead, choice(..."@%<?^+/*|"));
      return prec(
        1,
        choice(
          seq("$", sign),
          inBrackets(() => seq(sign, optional(choice("D", "F")))),
        ),
      );
    },
    function_call: ($) =>
      prec(
        1,
        inBrackets((kind) =>
          seq(
            $._function_ahead,
            field("function", choice(...functions)),
            $._gap,
            optional(alias($[`_${kind}_arguments`], $.arguments)),
          ),
        ),
      ),
    shell_function: ($) =>
      prec(
        1,
        inBrackets((kind) =>
          seq(
            $._function_ahead,
            field("function", "shell"),
            $._gap,
            optional(alias($[`_${kind}_command`], $.shell_command)),
          ),
        ),
      ),
    ...rulesInside("round"),
    ...rulesInside("curly"),
  },
});
