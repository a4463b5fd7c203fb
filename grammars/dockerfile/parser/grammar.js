// Dockerfiles as BuildKit reads them, with the node names of tree-sitter-dockerfile.

const keyword = (word) => alias(new RegExp(word.replace(/[A-Z]/g, (c) => `[${c}${c.toLowerCase()}]`)), word);
const instruction = ($, word, ...parts) => seq(keyword(word), $._gap, ...parts);

// Either `\` or a backtick is a file's escape character, so the scanner reads both.
const plain = (stops) => token.immediate(new RegExp(`[^\\\\\`$\\r\\n${stops}]+`));
const pieces = ($, stops) => prec.right(repeat1(choice(plain(` \\t${stops}`), $.expansion, $._escaped)));
const words = ($, word) => seq(word, repeat(seq($._gap, word)));
const flags = ($) => repeat(seq($._flag_ahead, choice($.param, $.mount_param), $._gap));
const json = ($) => seq($._json_ahead, $.json_string_array);
const jsonOr = ($, other) => choice(json($), seq(optional($._no_json_ahead), other));
const command = ($) => jsonOr($, $.shell_command);
const array = (item) => seq("[", optional(seq(item, repeat(seq(",", item)))), "]");
const sources = ($) =>
  choice(
    seq($._json_ahead, array(alias($.json_string, $.path))),
    seq(optional($._no_json_ahead), words($, choice($.path, alias($._heredoc_word, $.path)))),
  );
const copying = ($, word) => instruction($, word, flags($), sources($), repeat($.heredoc_block));

/** `key=value ...`, or the older `key a value`. */
const pairs = ($, pair, older) => choice(words($, pair), older);

export default grammar({
  name: "dockerfile",

  // In the order of `enum Token` in scanner.c.
  externals: ($) => [
    $.comment,
    $.line_continuation,
    $._line_end,
    $._gap,
    $._escaped,
    $.shell_fragment,
    $.heredoc_marker,
    $._heredoc_start,
    $.heredoc_line,
    $.heredoc_end,
    $._resume,
    $._instruction_ahead,
    $._flag_ahead,
    $._json_ahead,
    $._no_json_ahead,
    $.error_sentinel,
  ],

  extras: ($) => [/\s/, $.comment, $.line_continuation, $._resume],

  rules: {
    source_file: ($) => repeat(seq($._instruction_ahead, $._instruction, $._line_end)),
    _instruction: ($) =>
      choice(
        $.from_instruction,
        $.run_instruction,
        $.cmd_instruction,
        $.label_instruction,
        $.expose_instruction,
        $.env_instruction,
        $.add_instruction,
        $.copy_instruction,
        $.entrypoint_instruction,
        $.volume_instruction,
        $.user_instruction,
        $.workdir_instruction,
        $.arg_instruction,
        $.onbuild_instruction,
        $.stopsignal_instruction,
        $.healthcheck_instruction,
        $.shell_instruction,
        $.maintainer_instruction,
        $.cross_build_instruction,
      ),

    from_instruction: ($) =>
      instruction(
        $,
        "FROM",
        flags($),
        $.image_spec,
        optional(seq($._gap, keyword("AS"), $._gap, field("as", $.image_alias))),
      ),
    image_spec: ($) =>
      seq(field("name", $.image_name), optional(field("tag", $.image_tag)), optional(field("digest", $.image_digest))),
    image_name: ($) => seq(pieces($, ":@"), repeat(seq($._registry_port, optional(pieces($, ":@"))))),
    _registry_port: () => token.immediate(/:\d+\//),
    image_tag: ($) => seq(":", pieces($, "@")),
    image_digest: ($) => seq("@", pieces($, "")),
    image_alias: ($) => pieces($, ""),

    run_instruction: ($) => instruction($, "RUN", flags($), command($), repeat($.heredoc_block)),
    cmd_instruction: ($) => seq(keyword("CMD"), optional(seq($._gap, command($)))),
    entrypoint_instruction: ($) => seq(keyword("ENTRYPOINT"), optional(seq($._gap, command($)))),
    shell_instruction: ($) => instruction($, "SHELL", json($)),
    healthcheck_instruction: ($) => instruction($, "HEALTHCHECK", flags($), choice(keyword("NONE"), $.cmd_instruction)),
    onbuild_instruction: ($) => instruction($, "ONBUILD", $._instruction_ahead, $._instruction),
    maintainer_instruction: ($) => instruction($, "MAINTAINER", repeat1(alias($.shell_fragment, "text"))),
    cross_build_instruction: ($) =>
      seq(alias(/CROSS_BUILD[A-Z_]*/, "CROSS_BUILD"), repeat(alias($.shell_fragment, "text"))),
    shell_command: ($) => repeat1(choice($.shell_fragment, alias($._heredoc_word, $.shell_fragment))),

    add_instruction: ($) => copying($, "ADD"),
    copy_instruction: ($) => copying($, "COPY"),
    volume_instruction: ($) => instruction($, "VOLUME", jsonOr($, words($, $.path))),
    workdir_instruction: ($) => instruction($, "WORKDIR", words($, $.path)),
    path: ($) => pieces($, ""),
    _heredoc_word: ($) => $.heredoc_marker,
    heredoc_block: ($) => seq($._heredoc_start, repeat($.heredoc_line), $.heredoc_end),

    user_instruction: ($) =>
      instruction(
        $,
        "USER",
        optional(field("user", alias($._user, $.unquoted_string))),
        optional(seq(":", optional(field("group", alias($.path, $.unquoted_string))))),
        repeat(seq($._gap, alias($.path, $.unquoted_string))),
      ),
    _user: ($) => pieces($, ":"),
    stopsignal_instruction: ($) => instruction($, "STOPSIGNAL", pieces($, "")),
    expose_instruction: ($) => instruction($, "EXPOSE", words($, $.expose_port)),
    expose_port: ($) => seq(pieces($, "/"), optional(choice("/tcp", "/udp", seq("/", pieces($, ""))))),

    env_instruction: ($) => instruction($, "ENV", pairs($, $.env_pair, alias($._older_env_pair, $.env_pair))),
    env_pair: ($) => seq(field("name", $._key), "=", optional(field("value", $._value))),
    _older_env_pair: ($) => seq(field("name", $._key), repeat1(seq($._gap, field("value", $._value)))),
    label_instruction: ($) => instruction($, "LABEL", pairs($, $.label_pair, alias($._older_label_pair, $.label_pair))),
    label_pair: ($) => seq(field("key", $._key), "=", optional(field("value", $._value))),
    _older_label_pair: ($) => seq(field("key", $._key), repeat1(seq($._gap, field("value", $._value)))),
    arg_instruction: ($) =>
      instruction(
        $,
        "ARG",
        words($, seq(field("name", $._key), optional(seq("=", optional(field("default", $._value)))))),
      ),
    _key: ($) => choice(alias($._bare_key, $.unquoted_string), $.double_quoted_string, $.single_quoted_string),
    _bare_key: ($) => pieces($, "=\"'"),
    _value: ($) => repeat1(choice($.unquoted_string, $.double_quoted_string, $.single_quoted_string)),
    unquoted_string: ($) => pieces($, "\"'"),
    double_quoted_string: ($) =>
      seq('"', repeat(choice(plain('"'), $.expansion, alias($._escaped, $.escape_sequence))), '"'),
    single_quoted_string: () => seq("'", repeat(choice(plain("'"), "$", /[\\`]/)), "'"),

    expansion: ($) =>
      prec.right(
        seq(
          "$",
          optional(
            choice(
              $.variable,
              seq(
                alias(token.immediate(prec(1, "{")), "{"),
                optional($.variable),
                repeat(choice(plain("}"), $.expansion, $._escaped)),
                "}",
              ),
            ),
          ),
        ),
      ),
    variable: () => token.immediate(prec(1, /\w+/)),

    param: ($) =>
      seq("--", field("name", alias(/[\w-]+/, "name")), optional(seq("=", optional(field("value", $._value))))),
    mount_param: ($) =>
      seq(
        "--",
        field("name", "mount"),
        "=",
        field("value", seq($.mount_param_param, repeat(seq(",", optional($.mount_param_param))))),
      ),
    mount_param_param: ($) => pieces($, ","),

    json_string_array: ($) => array($.json_string),
    json_string: ($) =>
      seq('"', repeat(choice(plain('"'), "$", "`", alias(token.immediate(/\\./), $.escape_sequence))), '"'),
  },
});
