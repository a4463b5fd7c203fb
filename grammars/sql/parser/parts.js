export const keyword = (word) => new RegExp(word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`));

/** One of the keywords in a list with spaces between them. */
export const anyOf = ($, words) => choice(...words.split(/\s+/).map((word) => $[`keyword_${word}`]));

export const commas = (item) => seq(item, repeat(seq(",", item)));
export const parenthesized = (...parts) => seq("(", ...parts, ")");

/** The same text by its own rule or, where that fails, by a looser one. */
export const either = ($, strict, loose) =>
  choice(seq($._by_rule, $._forked, strict), prec.dynamic(-2, seq($._by_tokens, $._forked, loose)));

/** What must come next, or else its absence at the end of a statement or batch, which is then the only error. */
export const orLost = ($, rule, lost) => choice(rule, seq(lost, $._resume));
export const closed = ($, ...parts) => seq("(", ...parts, orLost($, ")", $._lost_parenthesis));

/** A `[` that touches the text before it is a subscript. Elsewhere it may quote a name. */
export const subscriptOpener = alias(token.immediate(prec(1, "[")), "[");
