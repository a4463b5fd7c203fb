import { component, quoted, valueText } from "./component.js";

export default component("astro", {
  document: ($) => seq(optional($.frontmatter), repeat($._node)),
  frontmatter: ($) => seq("---", alias($._frontmatter_code, $.raw_text), "---"),

  _own_node: ($) => $.expression,
  expression: ($) => seq("{", repeat(choice($.code, $.comment, $.element, $.script_element, $.style_element)), "}"),

  _attribute: ($) => choice($.attribute, $.expression),
  _value: ($) => choice($.attribute_value, $.quoted_attribute_value, $.expression),
  quoted_attribute_value: ($) => quoted((quote) => optional(valueText($, quote)), ['"', "'", "`"]),
});
