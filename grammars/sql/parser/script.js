// A script: its batches, blocks and control flow.
import { anyOf, either, orLost } from "./parts.js";

const items = ($) => repeat($._item);
const condition = ($) => field("condition", alias($._test, $.condition));
const closedBy = ($, word) => orLost($, seq($.keyword_end, word, optional($.identifier)), $._lost_end);
const otherwise = ($) => optional(seq($.keyword_else, items($)));

export const scriptRules = {
  program: ($) => repeat(choice($._outer_item, $.batch_separator)),
  _outer_item: ($) => choice($._item, $.delimiter, seq($._transaction_ahead, $.transaction, $._terminator)),

  _item: ($) => choice($._whole_statement, $.label, $.client_command, $.copy_data, ";"),
  _whole_statement: ($) =>
    choice(
      seq(choice($._simple_statement, $._compound_statement, $.block), $._terminator),
      alias($._bare_if, $.if_statement),
      alias($._bare_while, $.while_statement),
    ),
  // T-SQL needs no semicolon. The scanner sees the end from the next word.
  _terminator: ($) => choice(";", $._statement_end),

  _simple_statement: ($) =>
    choice(
      seq(
        $._statement_ahead,
        either($, choice($.statement, $._function_return), alias($._generic_statement, $.statement)),
      ),
      seq(
        $._definition_ahead,
        either($, alias($._strict_definition, $.statement), alias($._loose_definition, $.statement)),
      ),
    ),
  _generic_statement: ($) => $.generic_statement,

  transaction: ($) =>
    seq(
      anyOf($, "begin start"),
      optional(choice($.keyword_transaction, $._tokens, seq($.keyword_transaction, $._tokens))),
      $._terminator,
      repeat($._outer_item),
      choice(
        seq(
          $._transaction_end_ahead,
          anyOf($, "commit rollback end"),
          optional($.keyword_transaction),
          optional($._tokens),
        ),
        $._batch_end,
      ),
    ),

  block: ($) => $._block,
  _block: ($) =>
    seq(
      $.keyword_begin,
      optional(
        choice(anyOf($, "try catch"), seq(optional($.keyword_not), $.keyword_atomic, optional($._atomic_options))),
      ),
      items($),
      optional(seq($.keyword_exception, repeat1($.when_branch))),
      choice(closedBy($, optional(anyOf($, "try catch"))), alias($._last_end, $.keyword_end)),
    ),
  _atomic_options: ($) => seq($.keyword_with, $.token_group),

  _compound_statement: ($) =>
    choice($.if_statement, $.while_statement, $.loop_statement, $.case_statement, alias($._declaring_block, $.block)),
  _declaring_block: ($) => seq($._declarations, $._block),
  _declarations: ($) => seq($.keyword_declare, repeat(choice($.function_declaration, $.keyword_declare))),

  _test: ($) => either($, $._expression, $._condition),
  _bare_if: ($) =>
    prec.right(seq($.keyword_if, condition($), $._condition_end, $._branch, optional(seq($.keyword_else, $._branch)))),
  _bare_while: ($) => seq($.keyword_while, condition($), $._condition_end, $._branch),
  _branch: ($) => seq(repeat(choice(";", $.label)), orLost($, $._whole_statement, $._lost_statement)),

  if_statement: ($) =>
    seq(
      $.keyword_if,
      condition($),
      $.keyword_then,
      items($),
      repeat(seq($.keyword_elsif, condition($), $.keyword_then, items($))),
      otherwise($),
      closedBy($, $.keyword_if),
    ),
  case_statement: ($) =>
    seq($.keyword_case, optional($._subject), repeat1($.when_branch), otherwise($), closedBy($, $.keyword_case)),
  _subject: ($) => repeat1(choice($._operand, ".", $._operator, "*")),
  when_branch: ($) => seq($.keyword_when, condition($), $.keyword_then, items($)),
  while_statement: ($) =>
    seq($.keyword_while, condition($), anyOf($, "do loop"), items($), closedBy($, anyOf($, "while loop"))),
  loop_statement: ($) =>
    choice(
      seq($.keyword_loop, items($), closedBy($, $.keyword_loop)),
      seq(anyOf($, "for foreach"), $._condition, anyOf($, "loop do"), items($), closedBy($, anyOf($, "loop for"))),
      seq($.keyword_repeat, items($), $.keyword_until, condition($), closedBy($, $.keyword_repeat)),
    ),
};
