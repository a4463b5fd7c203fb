// XML 1.0. Nodes are named after the productions of the W3C's text, as in tree-sitter-xml.

const nameStart = String.raw`A-Za-z_:\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u2070-\u218F\u2C00-\uD7FF\uF900-\uFFFD\u{10000}-\u{EFFFF}`;
const namePart = String.raw`${nameStart}0-9.\u00B7\u203F\u2040\-`;

const quoted = (inside) => choice(...['"', "'"].map((quote) => seq(quote, inside(quote), quote)));
const withReferences = (excluded, ...references) =>
  quoted((quote) => field("content", repeat(choice(new RegExp(`[^${excluded}${quote}]+`), ...references))));
const space = ($) => optional($._S);
const orEntity = ($, ...rules) => choice(...rules, $.PEReference);
const declaration = ($, keyword, ...parts) => seq("<!", keyword, $._S, ...parts, space($), ">");
const setting = ($, name, value) =>
  seq(
    $._S,
    name,
    $._Eq,
    quoted(() => value),
  );
const alternatives = ($, first, other = first) =>
  seq("(", space($), first, repeat(seq(space($), "|", space($), other)), space($), ")");
const tag = ($, close) =>
  seq(
    choice("<", $._lost_tag_open),
    alias($._start_tag_name, $.Name),
    choice($._resume, seq(repeat(seq($._S, $.Attribute)), space($))),
    close,
  );
const pseudoTag = ($, target) => seq("<?", target, repeat(seq($._S, $.PseudoAtt)), space($), "?>");
const count = optional(choice("?", "*", "+"));

export default grammar({
  name: "xml",

  // In the order of `enum Token` in scanner.c.
  externals: ($) => [
    $.PITarget,
    $._pi_content,
    $.Comment,
    $.CharData,
    $.CData,
    $._start_tag_name,
    $._end_tag_name,
    "/>",
    "&",
    $._lost_tag_open,
    $._lost_tag_close,
    $._lost_end_tag,
    $._input_end,
    $._fault,
    $._resume,
  ],

  extras: () => [],
  word: ($) => $.Name,
  supertypes: ($) => [$._markupdecl, $._AttType, $._EnumeratedType, $._EntityDecl, $._Reference],

  rules: {
    // The scanner puts a fault before each further root.
    document: ($) =>
      seq(space($), optional($.prolog), repeat1(seq(field("root", $.element), repeat(choice($._Misc, $._S))))),

    prolog: ($) =>
      choice(seq(choice($.XMLDecl, $._Misc), repeat(choice($._Misc, $._S)), optional($._doctype)), $._doctype),
    _doctype: ($) => seq($.doctypedecl, repeat(choice($._Misc, $._S))),
    _Misc: ($) => choice($.PI, $.StyleSheetPI, $.XmlModelPI, $.Comment, $._resume),

    XMLDecl: ($) =>
      seq(
        "<?",
        "xml",
        setting($, "version", $.VersionNum),
        optional(setting($, "encoding", $.EncName)),
        optional(setting($, "standalone", choice("yes", "no"))),
        space($),
        "?>",
      ),
    VersionNum: () => /[0-9]+\.[0-9]+/,
    EncName: () => /[A-Za-z][A-Za-z0-9._-]*/,

    PI: ($) => seq("<?", $.PITarget, optional(seq($._S, optional($._pi_content))), "?>"),
    StyleSheetPI: ($) => pseudoTag($, "xml-stylesheet"),
    XmlModelPI: ($) => pseudoTag($, "xml-model"),
    PseudoAtt: ($) => seq($.Name, $._Eq, $.PseudoAttValue),
    PseudoAttValue: ($) => withReferences("<&", $._Reference),

    // No "</" can follow the end of the input, so the parser reports it as missing.
    element: ($) =>
      choice(
        $.EmptyElemTag,
        seq($.STag, optional($.content), choice($.ETag, $._lost_end_tag, seq($._input_end, "</"))),
      ),
    EmptyElemTag: ($) => tag($, "/>"),
    STag: ($) => tag($, choice(">", $._lost_tag_close)),
    ETag: ($) => seq("</", alias($._end_tag_name, $.Name), space($), ">"),
    Attribute: ($) => seq($.Name, $._Eq, $.AttValue),
    AttValue: ($) => withReferences("<&", $._Reference, $._resume),
    content: ($) => repeat1(choice($.CharData, $.element, $._Reference, $.CDSect, $._Misc)),
    CDSect: ($) => seq($.CDStart, optional($.CData), choice("]]>", alias(/\]{3,}>/, "]]>"))),
    CDStart: () => seq("<![", "CDATA", "["),

    _Reference: ($) => choice($.EntityRef, $.CharRef),
    EntityRef: ($) => seq("&", $.Name, ";"),
    CharRef: () => choice(seq("&#", /[0-9]+/, ";"), seq("&#x", /[0-9a-fA-F]+/, ";")),
    PEReference: ($) => seq("%", $.Name, ";"),

    doctypedecl: ($) =>
      declaration(
        $,
        "DOCTYPE",
        $.Name,
        optional(seq($._S, $.ExternalID)),
        optional(seq(space($), "[", repeat(choice($._markupdecl, $.PEReference, $._S)), "]")),
      ),
    _markupdecl: ($) => choice($.elementdecl, $.AttlistDecl, $._EntityDecl, $.NotationDecl, $.PI, $.Comment),

    elementdecl: ($) => declaration($, "ELEMENT", orEntity($, $.Name), $._S, $.contentspec),
    contentspec: ($) => orEntity($, "EMPTY", "ANY", $.Mixed, $.children),
    Mixed: ($) => seq(alternatives($, "#PCDATA", orEntity($, $.Name)), optional("*")),
    children: ($) => seq($._particles, count),
    _particles: ($) =>
      seq("(", space($), $._particle, repeat(seq(space($), choice("|", ","), space($), $._particle)), space($), ")"),
    _particle: ($) => seq(orEntity($, $.Name, $._particles), count),

    AttlistDecl: ($) => declaration($, "ATTLIST", orEntity($, $.Name), repeat($.AttDef)),
    AttDef: ($) => seq($._S, orEntity($, $.Name), $._S, $._AttType, $._S, $.DefaultDecl),
    _AttType: ($) => orEntity($, $.StringType, $.TokenizedType, $._EnumeratedType),
    StringType: () => "CDATA",
    TokenizedType: () => token(choice("ID", "IDREF", "IDREFS", "ENTITY", "ENTITIES", "NMTOKEN", "NMTOKENS")),
    _EnumeratedType: ($) => choice($.NotationType, $.Enumeration),
    NotationType: ($) => seq("NOTATION", $._S, alternatives($, orEntity($, $.Name))),
    Enumeration: ($) => alternatives($, $.Nmtoken),
    DefaultDecl: ($) => orEntity($, "#REQUIRED", "#IMPLIED", seq(optional(seq("#FIXED", $._S)), $.AttValue)),

    _EntityDecl: ($) => choice($.GEDecl, $.PEDecl),
    GEDecl: ($) =>
      declaration(
        $,
        "ENTITY",
        orEntity($, $.Name),
        $._S,
        choice($.EntityValue, seq($.ExternalID, optional($.NDataDecl))),
      ),
    PEDecl: ($) => declaration($, "ENTITY", "%", $._S, $.Name, $._S, choice($.EntityValue, $.ExternalID)),
    EntityValue: ($) => withReferences("%&", $.PEReference, $._Reference),
    NDataDecl: ($) => seq($._S, "NDATA", $._S, orEntity($, $.Name)),
    NotationDecl: ($) => declaration($, "NOTATION", orEntity($, $.Name), $._S, choice($.ExternalID, $.PublicID)),

    ExternalID: ($) => seq(choice("SYSTEM", seq("PUBLIC", $._S, $.PubidLiteral)), $._S, $.SystemLiteral),
    PublicID: ($) => seq(orEntity($, "PUBLIC"), $._S, $.PubidLiteral),
    SystemLiteral: ($) => quoted((quote) => optional(alias(new RegExp(`[^${quote}]+`), $.URI))),
    PubidLiteral: () => quoted((quote) => optional(new RegExp(`[^<>&${quote}]+`))),

    _Eq: ($) => seq(space($), "=", space($)),
    _S: () => /[ \t\r\n]+/,
    Name: () => new RustRegex(`[${nameStart}][${namePart}]*`),
    Nmtoken: () => new RustRegex(`[${namePart}]+`),
  },

  conflicts: ($) => [[$.ExternalID, $.PublicID]],
});
