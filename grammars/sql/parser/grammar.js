// T-SQL, PostgreSQL, MySQL and SQLite, on top of tree-sitter-sql.
//
// Blocks, control flow and the heads of definitions have one reading. Any other statement is read twice, by its own
// rule and as a run of tokens, and the second reading is kept only where the first fails.
import base from "./base.cjs";
import { commonRules, word } from "./common.js";
import { definitionRules } from "./definitions.js";
import { keyword } from "./parts.js";
import { scriptRules } from "./script.js";
import { tokenRules } from "./tokens.js";

const newKeywords = `also apply call catch clustered cursor deny domain elsif exception exec foreach grant identity
  loop max nonclustered output percent perform print raiserror readonly repeat revoke throw top try while`;

export default grammar(base, {
  name: "sql",

  // In the order of `enum Token` in scanner.c, which says what each stands for.
  externals: ($) => [
    $.comment,
    $.marginalia,
    $._dollar_quoted_string_start_tag,
    $._dollar_quoted_string_end_tag,
    $._dollar_quoted_string,
    $.batch_separator,
    $.delimiter,
    $.client_command,
    $.copy_data,
    $.label,
    $._last_comma,
    $._last_end,
    $._fork,
    $._forked,
    $._statement_ahead,
    $._definition_ahead,
    $._transaction_ahead,
    $._transaction_end_ahead,
    $._constraint_ahead,
    $._parameters_ahead,
    $._body_ahead,
    $._statement_end,
    $._condition_end,
    $._body_end,
    $._batch_end,
    $._statement_cut,
    $._batch_cut,
    $._resume,
    $._operand_may_follow,
    $._query_may_follow,
    $._event_may_follow,
    $._columns_may_follow,
    $._never,
  ],

  extras: ($) => [new RustRegex(String.raw`[\s\u00A0\u3000\uFEFF\x1A]`), $.comment, $.marginalia, $._last_comma],
  word: ($) => $._word,
  conflicts: ($, inherited) => [...inherited, [$._by_rule, $._by_tokens]],

  rules: {
    ...scriptRules,
    ...definitionRules,
    ...tokenRules,
    ...commonRules,
    ...Object.fromEntries(newKeywords.split(/\s+/).map((text) => [`keyword_${text}`, () => keyword(text)])),
    keyword_elsif: () => choice(keyword("elsif"), keyword("elseif")),
    keyword_procedure: () => choice(keyword("procedure"), keyword("proc")),
    keyword_transaction: () => choice(keyword("transaction"), keyword("tran")),
    keyword_auto_increment: () => choice(keyword("auto_increment"), keyword("autoincrement")),
    // Of two tokens that match the same text, the earlier rule wins, so this follows all the keywords.
    _word: word,
  },
});
