// What the dialects add to the rules for names, types, expressions and queries.
import { anyOf, commas, parenthesized, subscriptOpener } from "./parts.js";

const letter = String.raw`A-Za-z_\u00AA-\u1FFF\u2070-\u2FFF\u3001-\uFEFE\uFF00-\uFFFD\u{10000}-\u{10FFFF}`;
// A variable of sqlcmd or of a migration tool may be any part of a name.
const placeholder = String.raw`\$\([\w.]+\)|\$\{[\w.:-]+\}`;
const nameRest = `([${letter}0-9#@]|\\$[${letter}0-9]|${placeholder})*`;

export const word = () => new RustRegex(`[${letter}]${nameRest}`);

const withMax = (word) => ($, inherited) =>
  choice(inherited, prec.right(1, seq($[`keyword_${word}`], parenthesized(field("size", $.keyword_max)))));

export const commonRules = {
  identifier: ($) => choice($._word, $._double_quote_string, $._marked_name),
  _identifier: ($) => $._word,
  _marked_name: () =>
    token(
      choice(
        new RustRegex(`(@@?|##?)[${letter}0-9]${nameRest}`),
        new RustRegex(`(\\$[${letter}]|${placeholder})${nameRest}`),
        /`([^`\n]|``)*`/,
        /\[([^\]\n]|\]\])+\]/,
      ),
    ),
  _double_quote_string: () => /"([^"]|"")*"/,
  _postgres_escape_string: () => /[eE]'([^'\\]|\\[\s\S]|'')*'/,

  varchar: withMax("varchar"),
  nvarchar: withMax("nvarchar"),
  varbinary: withMax("varbinary"),
  _type: ($, inherited) =>
    choice(
      inherited,
      prec.right(
        1,
        seq(
          choice(
            field("custom_type", $.object_reference),
            anyOf($, "datetime datetime2 timestamptz xml geometry geography text"),
          ),
          parenthesized(commas(choice($.identifier, alias($._plain_literal, $.literal)))),
          optional($.array_size_definition),
        ),
      ),
    ),
  _array_size_definition: ($) =>
    seq(choice("[", subscriptOpener), optional(field("size", alias($._integer, $.literal))), "]"),
  subscript: ($) =>
    prec.left(
      "binary_is",
      seq(
        field("expression", $._expression),
        subscriptOpener,
        choice(
          field("subscript", $._expression),
          seq(field("lower", $._expression), ":", field("upper", $._expression)),
        ),
        "]",
      ),
    ),

  _column_constraint: ($, inherited) =>
    choice(
      inherited,
      prec.right(seq($.keyword_identity, optional(parenthesized(commas($.literal))))),
      anyOf($, "clustered nonclustered"),
      seq($.keyword_collate, $.identifier),
    ),

  object_id: ($) => prec.right(seq($.keyword_object_id, optional(parenthesized(commas($._expression))))),

  select: ($) => seq($.keyword_select, optional($.keyword_distinct), optional($.top), $.select_expression),
  top: ($) =>
    seq(
      $.keyword_top,
      choice(alias($._natural_number, $.literal), parenthesized($._expression)),
      optional($.keyword_percent),
      optional(seq($.keyword_with, $.keyword_ties)),
    ),
  relation: ($, inherited) => prec.right(seq(inherited, optional($.table_hints))),
  // One token opens them, since WITH alone may go on with a view's options.
  table_hints: ($) => seq(alias(/[wW][iI][tT][hH]\s*\(/, "("), commas($.identifier), ")"),
  lateral_cross_join: ($, inherited) => choice(inherited, seq(anyOf($, "cross outer"), $.keyword_apply, $.relation)),

  statement: ($, inherited) =>
    choice(
      seq(inherited, optional($.query_hints)),
      $.declare_statement,
      $.execute_statement,
      $.call_statement,
      $.print_statement,
      alias($._plain_assignment, $.assignment),
    ),
  query_hints: ($) => seq($.keyword_option, $.token_group),
  _insert_values: ($, inherited) =>
    choice(inherited, seq(optional(alias($._column_list, $.list)), $.execute_statement)),
  _plain_assignment: ($) => seq(field("left", $.field), choice(":=", "="), field("right", $._expression)),
  set_statement: ($, inherited) =>
    choice(
      inherited,
      seq($.keyword_set, alias($._variable_name, $.object_reference), choice("=", ":=", "+=", "-="), $._expression),
      seq($.keyword_set, $.object_reference, anyOf($, "on off")),
    ),
  _variable_name: ($) => field("name", alias($._variable, $.identifier)),
  _variable: () => token(prec(1, new RustRegex(`@[${letter}0-9]${nameRest}`))),
  declare_statement: ($) => seq($.keyword_declare, choice(commas($.variable_declaration), $.cursor_declaration)),
  cursor_declaration: ($) =>
    seq(field("name", $.identifier), $.keyword_cursor, repeat($.identifier), $.keyword_for, $._select_statement),
  variable_declaration: ($) =>
    seq(
      field("name", $.identifier),
      optional($.keyword_as),
      choice(
        seq(field("type", $._type), optional(seq(choice("=", $.keyword_default), $._expression))),
        seq($.keyword_table, $.column_definitions),
      ),
    ),
  execute_statement: ($) =>
    seq(
      anyOf($, "exec execute"),
      choice(
        seq(optional(seq($.identifier, "=")), field("procedure", $.object_reference), optional(commas($.argument))),
        $.parenthesized_expression,
      ),
    ),
  argument: ($) =>
    seq(
      optional(seq(field("name", $.identifier), "=")),
      field("value", choice($.identifier, alias($._default_value, $.literal))),
      optional(anyOf($, "out output")),
    ),
  call_statement: ($) =>
    choice(seq($.keyword_call, $.invocation), seq($.keyword_perform, $.select_expression, optional($.from))),
  print_statement: ($) =>
    choice(
      seq($.keyword_print, $._expression),
      seq($.keyword_raiserror, $.list, optional(seq($.keyword_with, commas($.identifier)))),
      seq($.keyword_throw, optional(commas($._expression))),
    ),
};
