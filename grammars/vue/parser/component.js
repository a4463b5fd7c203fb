// What the grammars of Vue, Svelte and Astro share. Nodes that HTML has are named as in tree-sitter-html.

/** `ownRules` must give `_own_node`, what the dialect has beside elements and text. */
export function component(name, ownRules) {
  const startTag = ($, tagName) => seq("<", alias(tagName, $.tag_name), repeat($._attribute), ">");
  const rawElement = ($, start) => seq(alias(start, $.start_tag), optional($.raw_text), $.end_tag);
  return grammar({
    name,
    extras: () => [/\s/],
    // In the order of `enum Token` in component.h.
    externals: ($) => [
      $._start_tag_name,
      $._script_tag_name,
      $._style_tag_name,
      $._end_tag_name,
      $._stray_tag_name,
      "/>",
      $._implicit_end,
      $.missing_end_tag,
      $.raw_text,
      $.comment,
      $.text,
      $.attribute_name,
      $.code,
      "---",
      $._frontmatter_code,
      $._recovering,
    ],
    rules: {
      document: ($) => repeat($._node),
      _node: ($) =>
        choice(
          $.doctype,
          $.comment,
          $.text,
          $.element,
          $.script_element,
          $.style_element,
          $.erroneous_end_tag,
          $._own_node,
        ),
      doctype: () => /<![dD][oO][cC][tT][yY][pP][eE][^>]*>/,

      // Tags that do not pair are left to errors.scm, so that they cost no other part of the tree.
      element: ($) =>
        choice(
          seq($.start_tag, choice($.raw_text, repeat($._node)), choice($.end_tag, $._implicit_end, $.missing_end_tag)),
          $.self_closing_tag,
        ),
      erroneous_end_tag: ($) => seq("</", alias($._stray_tag_name, $.erroneous_end_tag_name), ">"),
      script_element: ($) => rawElement($, $._script_start_tag),
      style_element: ($) => rawElement($, $._style_start_tag),

      start_tag: ($) => startTag($, $._start_tag_name),
      _script_start_tag: ($) => startTag($, $._script_tag_name),
      _style_start_tag: ($) => startTag($, $._style_tag_name),
      self_closing_tag: ($) =>
        seq(
          "<",
          alias(choice($._start_tag_name, $._script_tag_name, $._style_tag_name), $.tag_name),
          repeat($._attribute),
          "/>",
        ),
      end_tag: ($) => seq("</", alias($._end_tag_name, $.tag_name), ">"),

      _attribute: ($) => $.attribute,
      attribute: ($) => seq($.attribute_name, optional(seq("=", $._value))),
      _value: ($) => choice($.attribute_value, $.quoted_attribute_value),
      attribute_value: () => /([^\s"'`<>/{]|\/[^\s>])([^\s>/]|\/[^\s>])*|\//,
      quoted_attribute_value: ($) => quoted((quote) => optional(valueText($, quote))),
      ...ownRules,
    },
  });
}

export const quoted = (inside, quotes = ['"', "'"]) =>
  choice(...quotes.map((quote) => seq(quote, inside(quote), quote)));

export const valueText = ($, stops) => alias(token.immediate(prec(1, new RegExp(`[^${stops}]+`))), $.attribute_value);
