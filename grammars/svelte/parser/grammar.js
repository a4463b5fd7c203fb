import { component, quoted, valueText } from "./component.js";

const opener = (sign, word) => alias(new RegExp(`\\{\\s*${sign}${word}`), `{${sign}${word}`);
const tag = ($, sign, word) => seq(opener(sign, word), optional($.code), "}");
const block = ($, word, start, ...branches) =>
  seq(start, repeat(choice($._node, ...branches)), alias(new RegExp(`\\{\\s*\\/${word}\\s*\\}`), `{/${word}}`));

export default component("svelte", {
  _own_node: ($) => choice($.expression, $.tag, $.if_block, $.each_block, $.await_block, $.key_block, $.snippet_block),
  expression: ($) => seq("{", $.code, "}"),
  tag: ($) => seq(alias(/\{\s*@[a-z]+/, $.tag_keyword), optional($.code), "}"),

  if_block: ($) => block($, "if", $.if_start, $.else_branch),
  each_block: ($) => block($, "each", $.each_start, $.else_branch),
  await_block: ($) => block($, "await", $.await_start, $.then_branch, $.catch_branch),
  key_block: ($) => block($, "key", $.key_start),
  snippet_block: ($) => block($, "snippet", $.snippet_start),

  if_start: ($) => tag($, "#", "if"),
  each_start: ($) => tag($, "#", "each"),
  await_start: ($) => tag($, "#", "await"),
  key_start: ($) => tag($, "#", "key"),
  snippet_start: ($) => seq(opener("#", "snippet"), alias(/[^\s(<}]+/, $.snippet_name), $.code, "}"),
  else_branch: ($) => tag($, ":", "else"),
  then_branch: ($) => tag($, ":", "then"),
  catch_branch: ($) => tag($, ":", "catch"),

  _attribute: ($) => choice($.attribute, $.expression, $.tag, alias(/\/\/.*|\/\*([^*]|\*+[^*/])*\*+\//, $.comment)),
  _value: ($) => choice($.attribute_value, $.quoted_attribute_value, $.expression),
  quoted_attribute_value: ($) => quoted((quote) => repeat(choice(valueText($, `${quote}{`), $.expression))),
});
