// Patterns and rules to run with both loraxd and ast-grep, and the real code to run them on.
import type { Corpus } from "../../corpus/install.ts";

export interface LanguageCases {
  language: string;
  corpus: Corpus;
  extension: string;
  /** A pattern, or the keys of a rule file. */
  cases: (string | object)[];
}

const anywhere = (condition: object): object => ({ ...condition, stopBy: "end" });
const strict = (context: string, strictness: string): object => ({ rule: { pattern: { context, strictness } } });
const chosen = (context: string, selector: string): object => ({ rule: { pattern: { context, selector } } });

/** Why the tools may differ on a rule. On any other rule a difference fails the benchmark. */
const reasons = {
  comment: "loraxd passes over a comment before any node, and ast-grep only before a token or a metavariable",
  semicolon: "loraxd's fix keeps the `;` that the pattern leaves out, and ast-grep's drops it",
  conditional: "loraxd parses a function whose `#if` branches each open a call, and ast-grep's tree has an error there",
};

const differing = (reason: keyof typeof reasons, rule: object): object => ({ ...rule, note: reasons[reason] });

/** Thirty, as a project might have them. The benchmark runs them as one folder. */
export const pythonRules: object[] = [
  ...[
    "eval($$$)",
    "exec($$$)",
    "print($$$)",
    "pickle.loads($A)",
    "os.system($A)",
    "hashlib.md5($$$)",
    "$A == None",
    "$A != None",
    "type($A) == $B",
    "len($A) == 0",
    "$D.has_key($K)",
    "$K in $D.keys()",
    "not $A in $B",
    "datetime.now()",
    "os.path.join($$$)",
    "raise Exception($$$)",
    "assert $A",
    "range(len($A))",
    "subprocess.run($$$)",
    "$A = lambda $$$: $B",
  ].map((pattern) => ({ rule: { pattern } })),
  { rule: { pattern: "$O.warn($$$A)" }, fix: "$O.warning($$$A)" },
  { rule: { pattern: "super($C, self)" }, fix: "super()" },
  { rule: { pattern: "getattr($O, $N)" }, constraints: { N: { kind: "string" } } },
  { rule: { pattern: "open($$$)", not: { inside: anywhere({ kind: "with_item" }) } } },
  { rule: { kind: "except_clause", has: { kind: "block", regex: "^pass$" } } },
  { rule: { kind: "default_parameter", has: { field: "value", any: [{ kind: "list" }, { kind: "dictionary" }] } } },
  { rule: { kind: "global_statement" } },
  { rule: { kind: "wildcard_import" } },
  { rule: { kind: "comment", regex: "TODO|FIXME" } },
  { rule: { kind: "return_statement", inside: anywhere({ kind: "finally_clause" }) } },
];

export const languageCases: LanguageCases[] = [
  {
    language: "python",
    corpus: { registry: "conda", name: "django", version: "6.0.3", folder: "site-packages/django/db/models" },
    extension: ".py",
    cases: [
      ...pythonRules,
      "isinstance($A, ($$$B))",
      "self.$A = $A",
      "[$E for $X in $XS]",
      "def $F(self, $$$P): $$$B",
      differing("comment", { rule: { pattern: "if $C: return $V" } }),
      "$F($$$, $K=$V)",
      "$A if $C else None",
      strict("$F($A, $B)", "cst"),
      strict("foo(bar)", "signature"),
    ],
  },
  {
    language: "javascript",
    corpus: { registry: "npm", name: "eslint", version: "9.39.5", folder: "lib/linter" },
    extension: ".js",
    cases: [
      "require($M)",
      "const { $$$A } = $B",
      "$A === void 0",
      "$A.forEach($X => { $$$B })",
      "throw new $E($$$)",
      "for (const $X of $XS) { $$$ }",
      "$A && $A.$B",
      "typeof $A === $B",
      "function $F($$$P) { $$$B }",
      "$A.$M($$$, $LAST)",
      strict("require('node:path')", "relaxed"),
      strict("$F($A, $B)", "ast"),
      chosen("({ $K: $V })", "pair"),
      { rule: { pattern: "$A.indexOf($B) !== -1" }, fix: "$A.includes($B)" },
      differing("semicolon", { rule: { pattern: "let $A = $B" }, fix: "var $A = $B" }),
      { rule: { kind: "call_expression > member_expression > this" } },
      { rule: { kind: "identifier", nthChild: { position: 1, reverse: true }, inside: { kind: "formal_parameters" } } },
      {
        rule: { pattern: "const $A = $B" },
        transform: { C: "convert($A, toCase=snakeCase)" },
        constraints: { B: { kind: "number" } },
        fix: "const $C = $B;",
      },
    ],
  },
  {
    language: "typescript",
    corpus: { registry: "npm", name: "rxjs", version: "7.8.2", folder: "src" },
    extension: ".ts",
    cases: [
      "$A as any",
      "$A!",
      "import { $$$N } from '$M'",
      "export function $F<$$$T>($$$P): $R { $$$B }",
      "$A?.$B($$$)",
      "new Observable($$$)",
      "interface $I<$$$T> { $$$ }",
      "type $T<$$$P> = $V",
      "$A ?? $B",
      "try { $$$A } catch ($E) { $$$B }",
      { rule: { kind: "predefined_type", regex: "^any$", inside: anywhere({ kind: "formal_parameters" }) } },
      { rule: { kind: "function_signature", precedes: { kind: "function_declaration" } } },
      { rule: { kind: "export_statement", follows: { kind: "comment", regex: "@deprecated" } } },
    ],
  },
  {
    language: "tsx",
    corpus: { registry: "npm", name: "react-aria-components", version: "1.10.0", folder: "src" },
    extension: ".tsx",
    cases: [
      "useContext($C)",
      "let [$A, $B] = useState($$$)",
      "<$C.Provider value={$V}>$$$K</$C.Provider>",
      "<div $$$P />",
      "useMemo(() => $V, [$$$D])",
      { rule: { kind: "jsx_attribute", has: { kind: "property_identifier", regex: "^aria-" } } },
    ],
  },
  {
    language: "go",
    corpus: {
      registry: "debian",
      name: "golang-1.19-src",
      version: "1.19.8-2",
      folder: "usr/share/go-1.19/src/net/http/httputil",
    },
    extension: ".go",
    cases: [
      "if err != nil { $$$B }",
      "defer $F($$$)",
      "$A, $B := $C",
      "for $K, $V := range $M { $$$ }",
      "return nil, $E",
      "func ($R *$T) $M($$$) $O { $$$ }",
      "&$T{$$$}",
      "go func() { $$$ }()",
      "$A == nil",
      chosen("func f() { t.Errorf($$$A) }", "call_expression"),
      { rule: { kind: "defer_statement", inside: { kind: "for_statement", stopBy: { kind: "func_literal" } } } },
      { rule: { kind: "function_declaration", has: { field: "name", regex: "^Test" } } },
    ],
  },
  {
    language: "rust",
    corpus: { registry: "debian", name: "librust-serde-json-dev", version: "1.0.87-1" },
    extension: ".rs",
    cases: [
      "$A.unwrap()",
      "Ok($A)",
      "if let Some($A) = $B { $$$ }",
      "match $A { $$$ }",
      "let mut $A = $B;",
      "unsafe { $$$ }",
      "impl $T for $S { $$$ }",
      "assert_eq!($$$)",
      "$A as $T",
      "fn $F(&self) -> $R { $$$ }",
      { rule: { kind: "function_item", follows: { pattern: "#[inline]" } } },
      { rule: { matches: "error", inside: { kind: "match_arm" } }, utils: { error: { pattern: "Err($E)" } } },
    ],
  },
  {
    language: "java",
    corpus: {
      registry: "debian-source",
      name: "guava-libraries",
      version: "31.1-1",
      folder: "guava/src/com/google/common/cache",
    },
    extension: ".java",
    cases: [
      "checkNotNull($A)",
      "$A == null",
      "throw new $E($$$);",
      "this.$A = $A;",
      "for ($T $X : $XS) { $$$ }",
      "new $T<>($$$)",
      "try { $$$A } finally { $$$B }",
      "$A.equals($B)",
      "($T) $V",
      "@Override",
      { rule: { kind: "catch_clause", not: { has: anywhere({ kind: "throw_statement" }) } } },
    ],
  },
  {
    language: "c",
    corpus: { registry: "npm", name: "nodegit", version: "0.27.0", folder: "vendor/libgit2/src/transports" },
    extension: ".c",
    cases: [
      "return -1;",
      "goto $L;",
      "if ($C) return $V;",
      "$A = NULL;",
      "sizeof($T)",
      "$A->$B = $C",
      "while ($C) { $$$ }",
      "git__free($A);",
      chosen("void f() { memcpy($A, $B, $C); }", "call_expression"),
      differing("conditional", { rule: { kind: "function_definition", has: { kind: "storage_class_specifier" } } }),
    ],
  },
  {
    language: "csharp",
    corpus: { registry: "debian-source", name: "dnlib", version: "2.1-3", folder: "src/DotNet/Writer" },
    extension: ".cs",
    cases: [
      "throw new $E($$$);",
      "var $A = new $T($$$);",
      "foreach (var $X in $XS) $B;",
      "$A == null",
      "writer.Write($A)",
      "using $N;",
      { rule: { kind: "property_declaration", not: { has: anywhere({ regex: "^set$" }) } } },
    ],
  },
  {
    language: "ruby",
    corpus: { registry: "debian", name: "libruby3.1", version: "3.1.2-7+deb12u1", folder: "usr/lib/ruby/3.1.0/net" },
    extension: ".rb",
    cases: [
      "require $A",
      "raise $E, $M",
      "$A.nil?",
      "$A ||= $B",
      "$A.each do |$X|\n$$$B\nend",
      "return $A unless $C",
      "$A.new($$$)",
      { rule: { kind: "method", has: { kind: "method_parameters", has: { kind: "optional_parameter" } } } },
    ],
  },
  {
    language: "php",
    corpus: {
      registry: "debian-source",
      name: "symfony",
      version: "5.4.53+dfsg-0+deb12u1",
      folder: "src/Symfony/Component/HttpFoundation/Session",
    },
    extension: ".php",
    cases: [
      "sprintf($$$)",
      "null === $A",
      "$this->$M($$$)",
      "throw new $E($$$)",
      "$A ?? $B",
      "return $A;",
      { rule: { kind: "method_declaration", has: { field: "name", regex: "^__" } } },
    ],
  },
];
