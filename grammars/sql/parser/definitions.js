// CREATE statements. Their heads and columns are read in every dialect, whatever else they hold.
import { anyOf, closed, commas, either, orLost, parenthesized } from "./parts.js";

const name = ($) => seq(optional($._if_not_exists), orLost($, $._defined_name, $._lost_name));
const rest = ($) => optional($._tokens);
const head = ($, kind) => seq($._opening, kind, name($));
const literal = ($) => alias($._plain_literal, $.literal);

export const definitionRules = {
  _strict_definition: ($) =>
    choice(
      $.create_view,
      $.create_materialized_view,
      $.create_index,
      $.create_type,
      $.create_sequence,
      $.create_trigger,
      $.create_schema,
    ),
  _loose_definition: ($) =>
    choice(
      $.create_table,
      $.create_function,
      $.create_procedure,
      $.do_statement,
      alias($._loose_view, $.create_view),
      alias($._loose_materialized_view, $.create_materialized_view),
      alias($._loose_index, $.create_index),
      alias($._loose_type, $.create_type),
      alias($._loose_sequence, $.create_sequence),
      alias($._loose_trigger, $.create_trigger),
      alias($._loose_schema, $.create_schema),
    ),
  _create_statement: ($) => choice($.create_database, $.create_role, $.create_extension),

  // The scanner has seen that a kind of object follows.
  _opening: ($) =>
    seq(
      anyOf($, "create alter"),
      repeat(
        choice(
          anyOf($, "or replace alter temp temporary unlogged external unique recursive constraint definer"),
          anyOf($, "clustered nonclustered virtual foreign"),
          $.identifier,
          $.token_group,
          literal($),
          "=",
          "@",
        ),
      ),
    ),
  // A dot after the name belongs to it, and not to the tokens that follow.
  _defined_name: ($) => alias($._whole_name, $.object_reference),
  _whole_name: ($) => {
    const part = choice($.identifier, alias($._plain_literal, $.identifier));
    const schema = seq(field("schema", part), ".");
    const database = seq(field("database", part), ".", choice(schema, "."));
    return prec.right(seq(optional(choice(schema, database)), field("name", part)));
  },

  _loose_view: ($) => seq(head($, $.keyword_view), rest($)),
  _loose_materialized_view: ($) => seq(head($, seq($.keyword_materialized, $.keyword_view)), rest($)),
  _loose_type: ($) => seq(head($, anyOf($, "type domain")), rest($)),
  _loose_sequence: ($) => seq(head($, $.keyword_sequence), rest($)),
  _loose_schema: ($) =>
    seq(
      $._opening,
      $.keyword_schema,
      optional($._if_not_exists),
      optional($.keyword_authorization),
      field("name", choice($.identifier, alias($._plain_literal, $.identifier))),
      rest($),
    ),
  _loose_index: ($) =>
    seq(
      $._opening,
      $.keyword_index,
      optional($.keyword_concurrently),
      optional($._if_not_exists),
      optional(seq(optional(seq($.identifier, ".")), field("column", choice($.identifier, literal($))))),
      optional(seq($.keyword_using, $.identifier)),
      $.keyword_on,
      optional($.keyword_only),
      $._defined_name,
      rest($),
    ),

  create_table: ($) =>
    seq(
      head($, $.keyword_table),
      optional($._columns_may_follow),
      choice(seq($.column_definitions, optional($._table_tail)), $._table_tail),
    ),
  _table_tail: ($) =>
    either(
      $,
      choice(repeat1($._table_settings), seq(repeat($._table_settings), $.keyword_as, $.create_query)),
      $._tokens,
    ),
  table_partition: ($) =>
    choice(
      seq($.keyword_partition, $.keyword_by, anyOf($, "range hash"), parenthesized(commas($.identifier))),
      seq($.keyword_partitioned, $.keyword_by, $.column_definitions),
      seq($.keyword_partition, parenthesized(commas(choice($.identifier, $._key_value_pair)))),
    ),
  column_definitions: ($) =>
    closed($, optional(seq($._table_element, repeat(seq(",", $._table_element)), optional(",")))),
  _table_element: ($) => choice($._column_element, $.constraints),
  _column_element: ($) => either($, $.column_definition, alias($._loose_column, $.column_definition)),
  _loose_column: ($) => seq(field("name", choice($.identifier, literal($))), repeat($._token)),
  constraints: ($) => seq($._constraint_ahead, either($, $.constraint, alias($._token_run, $.constraint))),
  _token_run: ($) => repeat1($._token),

  create_function: ($) => seq(head($, $.keyword_function), optional($._routine)),
  create_procedure: ($) => seq(head($, $.keyword_procedure), optional($._routine)),
  _routine: ($) => {
    const parameters = choice(
      $.function_arguments,
      seq($._parameters_ahead, alias($._bare_arguments, $.function_arguments)),
    );
    return seq(optional(parameters), repeat($._routine_option), choice($._routine_option, $._last_body));
  },
  function_arguments: ($) =>
    closed($, optional(commas(either($, $.function_argument, alias($._token_run, $.function_argument))))),
  function_argument: ($) =>
    seq(
      optional($._argmode),
      optional(seq($.identifier, optional($.keyword_as))),
      $._type,
      optional(seq(choice($.keyword_default, "="), $._expression)),
      optional(anyOf($, "out output readonly")),
    ),
  _bare_arguments: ($) => prec.right(commas(alias($._bare_argument, $.function_argument))),
  _bare_argument: ($) =>
    prec.right(
      seq(
        $.identifier,
        optional($.keyword_as),
        choice($._type, seq($.keyword_cursor, optional($.keyword_varying))),
        optional(choice($.keyword_null, $._not_null)),
        optional(seq("=", choice(alias($._default_value, $.literal), $.identifier))),
        repeat(anyOf($, "out output readonly")),
      ),
    ),
  _default_value: ($) => choice(seq(optional(choice("-", "+", "$")), optional("."), $._plain_literal), $.keyword_null),

  _routine_option: ($) =>
    choice(
      seq(
        $.keyword_returns,
        choice(
          seq(optional($.keyword_setof), $._type),
          prec.right(seq(optional($.identifier), $.keyword_table, optional($.column_definitions))),
          $.keyword_trigger,
        ),
      ),
      $.function_language,
      $.function_volatility,
      $.function_leakproof,
      $.function_security,
      $.function_safety,
      $.function_strictness,
      $.function_cost,
      $.function_rows,
      $.function_support,
      $.function_body,
      $._option_word,
      seq(choice("=", ",", "%", $.keyword_to, $.keyword_set, $.keyword_not), $._option_word),
      seq($.keyword_set, $.token_group),
      seq($.keyword_with, choice($._option_word, $.token_group)),
    ),
  _option_word: ($) =>
    prec.right(
      choice(
        seq($.identifier, repeat(seq(".", $.identifier)), optional($.token_group)),
        seq(anyOf($, "execute exec"), $.keyword_as, choice($.identifier, literal($))),
        seq(optional("-"), literal($)),
      ),
    ),
  function_language: ($) => seq($.keyword_language, choice($.identifier, literal($))),
  function_cost: ($) => seq($.keyword_cost, literal($)),
  function_support: ($) => seq($.keyword_support, $._option_word),

  function_body: ($) => seq($.keyword_as, $._quoted_body),
  _quoted_body: ($) =>
    choice(
      literal($),
      seq(
        alias($._dollar_quoted_string_start_tag, $.dollar_quote),
        choice(
          seq(repeat($.label), optional($._declarations), $._block, optional(";")),
          repeat(choice(seq($._simple_statement, $._terminator), ";")),
        ),
        alias($._dollar_quoted_string_end_tag, $.dollar_quote),
      ),
    ),
  function_declaration: ($) =>
    seq(
      $.identifier,
      either($, seq($._type, optional(seq(choice(":=", "=", $.keyword_default), $._expression))), $._tokens),
      ";",
    ),
  do_statement: ($) => seq($.keyword_do, repeat1(choice($.function_language, alias($._do_body, $.function_body)))),
  _do_body: ($) => $._quoted_body,

  _last_body: ($) =>
    choice(alias($._batch_body, $.function_body), seq($._body_ahead, alias($._statement_body, $.function_body))),
  // In T-SQL, a body is the rest of its batch. In Oracle's PL/SQL, declarations come first.
  _batch_body: ($) => seq(anyOf($, "as is"), repeat($.function_declaration), repeat($._item), $._body_end),
  _statement_body: ($) => seq(optional($.label), choice($._block, $._compound_statement, $._simple_statement)),

  _loose_trigger: ($) =>
    seq(
      head($, $.keyword_trigger),
      repeat1(
        choice(
          $._term,
          $.keyword_insert,
          seq(",", choice($._term, $.keyword_insert)),
          prec.right(1, seq(anyOf($, "execute exec table old new"), $.keyword_as)),
          anyOf($, "old new"),
        ),
      ),
      optional($._last_body),
    ),
};
