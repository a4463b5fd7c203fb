// SCSS. Its nodes have the names of tree-sitter-css where CSS has the construct.
// An expression or a selector is a flat row of terms and operators.

const commas = (item) => optional(seq(item, repeat(seq(",", item)), optional(",")));
const body = ($) => field("body", $.block);
const statements = ($) => seq(repeat(choice($._with_block, seq($._simple, ";"), ";")), optional($._simple));
const touching = (sign) => alias(token.immediate(prec(1, sign)), sign);
const moduleOf = ($) => optional(seq(field("module", $.identifier), touching(".")));

const escaped = String.raw`\\([0-9a-fA-F]{1,6} ?|[^\r\n])`;
const nameRest = String.raw`([\w-]|[^\x00-\x7F]|${escaped})`;
const name = String.raw`(-?([a-zA-Z_]|[^\x00-\x7F\uFEFF]|${escaped})|--)${nameRest}*`;

export default grammar({
  name: "scss",

  // In the order of `enum Token` in scanner.c.
  externals: ($) => [
    $._selector_ahead,
    $._declaration_ahead,
    $._custom_ahead,
    $._custom_text,
    $._url_ahead,
    $._url_text,
    $._joint,
    $._fault,
  ],
  extras: ($) => [/[\s\uFEFF]/, $.comment, $.js_comment],
  word: ($) => $.identifier,

  rules: {
    stylesheet: ($) => statements($),
    block: ($) => seq("{", statements($), "}"),
    _with_block: ($) =>
      choice(
        seq($._selector_ahead, $.rule_set),
        seq($._declaration_ahead, alias($._nested_declaration, $.declaration)),
        alias($._include_with_block, $.include_statement),
        alias($._at_rule_with_block, $.at_rule),
        $.mixin_statement,
        $.function_statement,
        $.if_statement,
        $.each_statement,
        $.for_statement,
        $.while_statement,
        $.at_root_statement,
        $.media_statement,
        $.supports_statement,
        $.keyframes_statement,
      ),
    _simple: ($) =>
      choice(
        seq($._declaration_ahead, $.declaration),
        seq($._custom_ahead, alias($._custom_declaration, $.declaration)),
        $.variable_declaration,
        $.use_statement,
        $.forward_statement,
        $.import_statement,
        $.include_statement,
        $.extend_statement,
        $.content_statement,
        $.return_statement,
        $.message_statement,
        $.at_rule,
      ),

    rule_set: ($) => seq($.selectors, body($)),
    selectors: ($) => repeat1(choice($._selector, ",", ">", "+", "~", "|", "/")),
    _selector: ($) =>
      choice(
        alias($._name, $.tag_name),
        alias("*", $.universal_selector),
        $.number,
        $.nesting_selector,
        $.class_selector,
        $.id_selector,
        $.placeholder_selector,
        $.attribute_selector,
        $.pseudo_class_selector,
        $.pseudo_element_selector,
      ),
    nesting_selector: ($) => seq("&", repeat(seq($._joint, $._name_part))),
    class_selector: ($) => seq(".", alias($._name, $.class_name)),
    id_selector: ($) => seq("#", alias($._name, $.id_name)),
    placeholder_selector: ($) => seq("%", alias($._name, $.placeholder_name)),
    attribute_selector: ($) => seq("[", repeat1(choice($._name, $.string_value, $.number, "*", "|", /[~|^$*]?=/)), "]"),
    pseudo_class_selector: ($) => seq(":", alias($._name, $.class_name), optional($._selector_arguments)),
    pseudo_element_selector: ($) => seq("::", alias($._name, $.tag_name), optional($._selector_arguments)),
    _selector_arguments: ($) => seq("(", repeat(choice($._selector, $.string_value, ",", ">", "+", "-", "~")), ")"),

    // `a-#{$b}-c` is one name.
    _name: ($) => seq(choice($.identifier, $.interpolation), repeat(seq($._joint, $._name_part))),
    _name_part: ($) => choice(token.immediate(new RustRegex(`${nameRest}+`)), $.interpolation),
    interpolation: ($) => seq(choice("#{", alias("-#{", "#{")), $._values, "}"),

    declaration: ($) => seq($._property, field("value", $.value)),
    _nested_declaration: ($) => seq($._property, optional(field("value", $.value)), body($)),
    _property: ($) => seq(optional("*"), field("name", alias($._name, $.property_name)), ":"),
    // Only interpolation is code in the value of a custom property.
    _custom_declaration: ($) =>
      seq(
        field("name", alias($._name, $.property_name)),
        ":",
        optional(field("value", alias($._custom_value, $.value))),
      ),
    _custom_value: ($) => repeat1(choice($._custom_text, $.interpolation)),
    variable_declaration: ($) => seq(moduleOf($), field("name", $.variable), ":", field("value", $.value)),

    use_statement: ($) => seq("@use", field("path", $.string_value), optional($._alias), optional($._configuration)),
    forward_statement: ($) =>
      seq(
        "@forward",
        field("path", $.string_value),
        optional(seq($._alias, optional("*"))),
        optional(seq(choice("show", "hide"), commas(choice($.identifier, $.variable)))),
        optional($._configuration),
      ),
    _alias: ($) => seq("as", choice(field("alias", $.identifier), "*")),
    _configuration: ($) => seq("with", $.arguments),
    import_statement: ($) => seq("@import", $._query),

    mixin_statement: ($) =>
      seq("@mixin", field("name", $.identifier), optional(field("parameters", $.parameters)), body($)),
    function_statement: ($) =>
      seq("@function", field("name", $.identifier), field("parameters", $.parameters), body($)),
    parameters: ($) => seq("(", commas($.parameter), ")"),
    parameter: ($) =>
      seq(field("name", $.variable), optional(choice("...", seq(":", field("default", alias($._terms, $.value)))))),
    include_statement: ($) => $._include,
    _include_with_block: ($) => seq($._include, optional(seq("using", $.parameters)), body($)),
    _include: ($) => seq("@include", moduleOf($), field("name", $.identifier), optional($.arguments)),
    content_statement: ($) => seq("@content", optional($.arguments)),
    extend_statement: ($) => seq("@extend", $.selectors, optional($.flag)),
    return_statement: ($) => seq("@return", $.value),
    message_statement: ($) => seq(choice("@debug", "@warn", "@error"), $.value),

    if_statement: ($) =>
      seq("@if", field("condition", $.value), body($), repeat($.else_if_clause), optional($.else_clause)),
    else_if_clause: ($) => seq(choice(seq("@else", "if"), "@elseif"), field("condition", $.value), body($)),
    else_clause: ($) => seq("@else", body($)),
    each_statement: ($) => seq("@each", commas(field("variable", $.variable)), "in", $.value, body($)),
    for_statement: ($) => seq("@for", field("variable", $.variable), "from", $.value, body($)),
    while_statement: ($) => seq("@while", field("condition", $.value), body($)),
    at_root_statement: ($) => seq("@at-root", optional(choice($.selectors, $.parenthesized_value)), body($)),

    media_statement: ($) => seq("@media", $._query, body($)),
    supports_statement: ($) => seq("@supports", $._query, body($)),
    keyframes_statement: ($) =>
      seq(
        alias(token(prec(1, /@(-[a-z]+-)?keyframes/)), "@keyframes"),
        alias(choice($._name, $.string_value, $.variable), $.keyframes_name),
        body($),
      ),
    at_rule: ($) => seq($._at_name, optional($._query)),
    _at_rule_with_block: ($) => seq($._at_name, optional($._query), body($)),
    _at_name: ($) =>
      choice(
        seq($.at_keyword, repeat(seq($._joint, $._name_part))),
        seq("@", $.interpolation, repeat(seq($._joint, $._name_part))),
      ),
    at_keyword: () => /@[\w-]+/,
    _query: ($) => repeat1(choice($._term, ",", ":", ".")),

    value: ($) => repeat1(choice($._term, ",", ":")),
    _values: ($) => repeat1(choice($._term, ",")),
    _terms: ($) => repeat1($._term),
    _term: ($) =>
      choice(
        alias($._name, $.plain_value),
        $.variable,
        $.module_variable,
        $.number,
        $.color_value,
        $.string_value,
        $.call_expression,
        $.url,
        $.parenthesized_value,
        $.bracketed_value,
        $.flag,
        alias(/[uU]\+[0-9a-fA-F?]+(-[0-9a-fA-F]+)?/, $.unicode_range),
        alias("&", $.nesting_selector),
        ..."+ - * / % = == != < <= > >= ... #".split(" "),
      ),
    module_variable: ($) => seq(field("module", $.identifier), touching("."), field("name", $.variable)),
    call_expression: ($) =>
      seq(
        repeat(seq(field("module", $.identifier), touching("."))),
        field("name", alias($.identifier, $.function_name)),
        alias($._call_arguments, $.arguments),
      ),
    _call_arguments: ($) => seq(touching("("), $._argument_rest),
    arguments: ($) => seq("(", $._argument_rest),
    _argument_rest: ($) => seq(repeat(choice($._term, $.argument_name, ",", ":", ";", ".")), ")"),
    argument_name: ($) => prec(1, seq($.variable, ":")),
    parenthesized_value: ($) => seq("(", repeat(choice($._term, ",", ":")), ")"),
    bracketed_value: ($) => seq("[", optional($._values), "]"),
    url: ($) => seq($._url_ahead, alias(/[\w-]+\(\s*/, "("), repeat(choice($._url_text, $.interpolation)), ")"),

    string_value: ($) =>
      choice(
        ...['"', "'"].map((quote) =>
          seq(
            quote,
            repeat(
              choice(
                token.immediate(prec(2, new RegExp(String.raw`([^${quote}\\#\r\n]|\\(\r\n|[\s\S]))+`))),
                token.immediate("#"),
                $.interpolation,
              ),
            ),
            token.immediate(quote),
          ),
        ),
      ),
    number: () => /(\d+|\d*\.\d+)([eE][+-]?\d+)?(%|[a-zA-Z]+)?/,
    color_value: () => /#\w+/,
    flag: () => /!\s*[a-zA-Z]+/,
    variable: () => new RustRegex(`[$]${name}`),
    identifier: () => new RustRegex(name),
    comment: () => /\/\*[^*]*\*+([^/*][^*]*\*+)*\//,
    js_comment: () => /\/\/[^\r\n]*/,
  },
});
