// SQL as tokens, in which brackets, quotes and CASE ... END are balanced.
import { anyOf, closed, commas, orLost, parenthesized, subscriptOpener } from "./parts.js";

// No statement ends with one of these, so the word after it starts no other.
const connectives = `select distinct by not in is like between into join set with for of after before having
  when union except intersect grant revoke deny explain show using`;
const plainKeywords = `create alter drop view index update delete values null true false default primary foreign key
  references constraint unique check column add order group limit exists left right inner outer cross asc desc all
  declare exec execute return if`;

// What is in brackets is a node. Hidden rules that nest would make compiling a query take minutes.
const group = ($, rule) => alias(rule, $.token_group);

export const tokenRules = {
  // The parser splits here. `_forked` follows, so that the split does not depend on the first word.
  _by_rule: ($) => $._fork,
  // Until a reading ends, the looser one is ahead, so it is the one that recovers from an error.
  _by_tokens: ($) => prec.dynamic(1, $._fork),

  // The token after a cut never comes, so the parser reports it as missing.
  _lost_parenthesis: ($) => seq($._statement_cut, ")"),
  _lost_bracket: ($) => seq($._statement_cut, "]"),
  _lost_name: ($) => seq($._statement_cut, alias($._word, $.identifier)),
  _lost_case_end: ($) => seq($._statement_cut, $.keyword_end),
  _lost_end: ($) => seq($._batch_cut, $.keyword_end),
  _lost_statement: ($) => seq($._batch_cut, ";"),

  generic_statement: ($) => $._tokens,

  _tokens: ($) => seq($._token, repeat(choice($._token, seq(",", orLost($, $._token, $._lost_name))))),
  _token: ($) =>
    prec.right(
      choice(
        $._phrase,
        seq($.keyword_then, optional($._operand_may_follow)),
        seq(anyOf($, "do also"), optional(choice($._operand_may_follow, group($, $._rule_actions)))),
      ),
    ),
  _rule_actions: ($) => parenthesized(repeat(choice($._token, ",", ";"))),
  _condition: ($) => seq($._phrase, repeat(seq(optional(","), $._phrase))),

  _phrase: ($) => choice($._term, $._as_phrase, $._insert_phrase),
  _term: ($) =>
    prec.right(
      choice(
        $._operand,
        group($, $._array),
        alias($._loose_case, $.case),
        "*",
        anyOf($, plainKeywords),
        seq(repeat1("."), choice($._operand, "*", $._operator, seq($._lost_name, $._resume))),
        seq(anyOf($, "and or where from"), orLost($, $._phrase, $._lost_name)),
        seq($.keyword_instead, optional(choice($._operand_may_follow, group($, $._rule_actions)))),
        seq(choice(anyOf($, connectives), $._operator), optional($._operand_may_follow)),
        seq($.keyword_union, $.keyword_all, optional($._operand_may_follow)),
        // T-SQL lets a comma follow a table's last column.
        seq($.keyword_table, optional(group($, $._table_group))),
        seq($.keyword_on, optional($._event_may_follow)),
      ),
    ),
  // The query of a WITH comes after its last `AS (...)`.
  _as_phrase: ($) =>
    prec.right(
      seq(
        $.keyword_as,
        optional(
          choice(
            $._operand_may_follow,
            $.keyword_materialized,
            seq(optional($.keyword_materialized), $.token_group, optional($._query_may_follow)),
          ),
        ),
      ),
    ),
  _insert_phrase: ($) => prec.right(seq($.keyword_insert, optional($._insert_target), optional($._query_may_follow))),
  _insert_target: ($) =>
    prec.right(
      seq(
        choice($.keyword_into, $.keyword_with, $.identifier, $.token_group, seq(repeat1("."), $.identifier)),
        optional($._insert_target),
      ),
    ),

  token_group: ($) => choice(closed($, optional($._tokens)), seq("{", optional($._tokens), "}")),
  _operand: ($) =>
    prec.right(
      seq(
        choice($.identifier, alias($._plain_literal, $.literal), $.parameter, $.token_group),
        repeat(group($, $._subscript)),
      ),
    ),
  _table_group: ($) => closed($, repeat(seq($._token, optional(",")))),
  _array: ($) => seq("[", $._elements),
  _subscript: ($) => seq(subscriptOpener, $._elements),
  // In an array, `[1, 2]` is another array and not a name.
  _inner_array: ($) => seq(alias(token(prec(1, "[")), "["), $._elements),
  _elements: ($) =>
    seq(optional(commas(choice(group($, $._inner_array), repeat1($._token)))), orLost($, "]", $._lost_bracket)),
  _loose_case: ($) =>
    seq(
      $.keyword_case,
      repeat(choice($._phrase, $.keyword_then, $.keyword_else)),
      orLost($, $.keyword_end, $._lost_case_end),
    ),

  _operator: ($) => choice("=", "<", ">", "+", "-", "/", "%", ":", "::", ":=", alias($._signs, $.op_other)),
  // A run of signs has no `-`, `/` or `*`, which could start a comment.
  _signs: () => /[<>=!~^&|#@?$][<>=!~^&|]*/,
  _plain_literal: ($) =>
    choice(
      /([nN]|[uU]&)?'([^']|'')*'/,
      $._postgres_escape_string,
      $._dollar_quoted_string,
      /\d\w*(\.(\d\w*)?)?/,
      /\\N/,
      /:['"]\w+['"]/,
    ),
};
