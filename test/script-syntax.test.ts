// The patches to the grammars of JavaScript, TypeScript and Python: valid code parses, to the right tree.
import { describe, expect, test } from "bun:test";
import { engine, outlineText, renderOutline } from "./support/engine.ts";

function treeOf(language, text) {
  const tree = engine.grammar(language).parser.parse(text);
  const result = { hasError: tree.rootNode.hasError, shape: tree.rootNode.toString() };
  tree.delete();
  return result;
}

const ecmascript = [
  'import data from "./a.json" with { type: "json" }',
  'import data from "./a.json" assert { type: "json" }',
  'export { default } from "./a.json" with { type: "json" }',
  'export * as function from "a"; export { a as null, b as "c d" }; import { if as when } from "a"',
  'import defer * as lazy from "a"; import defer from "b"; import.defer("c")',
  "using file = open(), log = open(); await using lock = take()",
  "for (using item of items); for (await using item of items); for (using item = open(); ; );",
  "using(resource, run); using.close(); using = 1; await using(resource)",
  "class A { accessor a = 1; static accessor #b; accessor = 2; accessor() {} }",
  "@(logged ?? plain) class A {}",
  "class A {\n  run\n  () {}\n}",
  'import a from "a"\n(async () => {})()',
  "let a\n[b, c] = pair",
  "a = 1\nin_range = 2\ninstanceof2 = 3",
  "a ? function () { return } : b",
  "a?.5:1",
  "let a /*\n*/\n= 1",
  "new new Factory()()",
  "export\ndefault\nclass {}; let\n{ a } = b",
  "class A {\n  a\n  *b() {}\n  get\n  *c() {}\n  static\n  = 1\n  set\n}",
];

const jsx = [
  "<a>Research & development, R&D, &amp; &#38; &#x26; &frac12; &</a>",
  "<a href=\"?a=1&b=2&amp;c&\" title='&x&' />",
  '<label class="a" for="b" default><this.Item /><Icons.default /></label>',
];

const typescript = [
  "interface Box<in out A, in B, out C = never, const D extends string> {}",
  "type A<out> = out; type B<out out> = 1; const f = <const T,>(out: T) => out",
  'export type * from "a"; export type * as b from "b"; export { type, type as kind, type A } from "c"',
  'import type A = B.C; export import fs = require("fs")',
  "interface Dual {\n  <A>(a: A): Box<A>\n  <A, B>(a: A, b: B): B\n  in: string\n}",
  "class A {\n  a: number\n  *b() {}\n  c\n  <T>() {}\n}",
  "type F = ({\n  a,\n  b\n}: Props) => void; type G = ({ a }) => void; type H = ({ a }?: Props) => void",
  'let a: import("a").B<C>[] | keyof import("a").D["e"] | typeof import("a") | typeof import("a").b<C>',
  'load<typeof import("a")>("a"); load<import("a").B>("a")',
  "interface A { abstract: boolean; accessor?: B; global: C; declare: D; get?(): E; new?: F }",
  "class A { abstract = 1; accessor: B; static override accessor c; abstract override readonly d: E }",
  "class A { static [key: string]: B; declare static readonly c; static declare d }",
  "type F = (unique: boolean, unknown?: A, never?: B, infer?: C, abstract?: D) => void",
  "abstract = global.a + unique; i < unique.length; using(a)",
  "type T = [string: string, symbol?: symbol, new: A, ...object: B[]]",
  "type M = { [K in T] }; type N = { [K in T]? : A }; type O = { -readonly [K in T] -? : A }",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: source code
  "type K = keyof readonly A[]; type L = `\\n${A}\\${`",
  "using file: Handle = open()",
  'declare module "a" { global { var b: C } }',
  "export default function (): void; declare function* a(): B",
  "export default abstract class {}",
  "@a.b().c @d()() class A {}",
  "const Box = styled.div<{ a: B; c: D }>`color: red`",
  "let a: typeof b[keyof typeof b], c: typeof d.e[number], f: typeof g.h[I]",
  "class A extends Tag('A')<A, { b: C; d: E }>() {}; class F extends Tagged('F')<{ g: H }> {}",
];

const python = [
  "type A[T = int, *Ts = *tuple[int, ...], **P = [int]] = list[T]",
  "def f[T: (int, str) = int](a: T): ...\nclass A[T = str]: ...",
  "def f(*args: *tuple[int, ...]): return *[1], *(a or b), *'c'",
  "for a in *(1, 2), *{3}: b[*(c, d)]",
  "try: pass\nexcept A, B: pass",
  "try: pass\nexcept* (A, B) as c: pass",
  'a = t"{b!r:>{c}}" + f"{d["e"]}" + f"{f\n}" + rf"\\{g}"',
  'f"{a:=^10} {b=} {c = !s:.2f} {d:#x} {e:{f}{g}}"',
  "def f():\n    a = (b +\n  c.\nd)\n    return a",
  "def f():\n    a = [b if\n# why\nc else\nd]\n    return a",
  "match a:\n    case B(c=D() as e, f=[*_]) | {**g}: pass",
  "match = case = type = print = exec = 1\nmatch[a] = type(b)\nmatch.c, d = type[e]\nprint(*f)",
  "match *a, b:\n    case -1 + 2j: pass",
  "with (a as b, c as d,): pass",
  "with (a) as b, (c): pass",
  "a: Annotated[int, b(c=1)].d | list[int] = 1",
  "a = 1_0.0_1e1_0 if 1else 0",
];

const valid = {
  javascript: [...ecmascript, ...jsx],
  typescript: [...ecmascript, ...typescript],
  tsx: [...ecmascript, ...typescript, ...jsx],
  python,
};

describe.each(Object.entries(valid))("valid %s", (language, texts) => {
  test.each(texts)("%j", (text) => expect(treeOf(language, text).hasError).toBe(false));
});

describe.each(["typescript", "tsx"])("trees of %s", (language) => {
  test.each([
    ["await f<T>(a)", "(await_expression (call_expression function: (identifier) type_arguments:"],
    ["!f<T>(a)", "(unary_expression argument: (call_expression function: (identifier) type_arguments:"],
    ["a + f<T>(b)", "right: (call_expression function: (identifier) type_arguments:"],
    ["new A<T>(b)", "(expression_statement (new_expression constructor: (identifier) type_arguments:"],
    ["tag<T>`a`", "(expression_statement (call_expression function: (identifier) type_arguments:"],
    ["a < b || c > d", "(binary_expression left: (binary_expression left: (identifier) right: (identifier))"],
    ["namespace A\n{\n}", "(internal_module name: (identifier) body: (statement_block))"],
    ["a as B.C.D", "(expression_statement (as_expression (identifier) (nested_type_identifier"],
    ["a as B.C<D>[]", "(expression_statement (as_expression (identifier) (array_type (generic_type"],
    ["using a = b", "(using_declaration (variable_declarator name: (identifier)"],
    ["interface A {\n  (): B\n  <C>(): D\n}", "(type_annotation (type_identifier))) (call_signature type_parameters:"],
  ])("%j", (text, part) => expect(treeOf(language, text).shape).toContain(part));
});

test.each([
  ["typescript", "interface A<in> {}"],
  ["typescript", "interface A { b: C d: E }"],
  ["typescript", "export type * ;"],
  ["typescript", "let a b"],
  ["tsx", "<a>&</a"],
  ["javascript", 'import defer { a } from "a"'],
  ["javascript", "class A { accessor a b }"],
  ["python", "class A[T =]: pass"],
  ["python", "def f():\n    a = (b +\nreturn c"],
])("invalid %s stays an error: %j", (language, text) => expect(treeOf(language, text).hasError).toBe(true));

function outlineOf(language, text) {
  const outline = outlineText(language, text);
  expect(outline).toEqual(outlineText(language, text, { skim: false }));
  return renderOutline(outline).split("\n").slice(0, -1);
}

describe.each(["javascript", "typescript", "tsx"])("segments of %s", (language) => {
  test.each([
    ["export\nfunction f() {}", ["1-2 function f exported | function f()"]],
    ["export // why\ndefault\nclass A {}", ["1-3 class A exported | class A"]],
    ["export\n{ a }", ["1-2 export a"]],
    ["let\na = 1", ["1-2 global a"]],
    ["async\nfunction f() {}", ["2-2 function f | function f()"]],
    ["if (a) { var v = 1; let w; } else var [x, { y }] = b", ["1-1 global v", "1-1 global x", "1-1 global y"]],
    ["try {\nvar a } catch {\nvar b } finally {\nvar c }", ["2-2 global a", "3-3 global b", "4-4 global c"]],
    ["switch (a) { case 1:\nvar b }\nc: { var d }\ne()\n{ var f }", ["2-2 global b", "3-3 global d", "5-5 global f"]],
    ["for (var i = 0; ; ) { var a }", ["1-1 global a"]],
    ["f(function ()\n{ if (a) { var b } }); x = class { static { var c } }", ["2-2 class x | x = class"]],
    [
      "module.exports = {\n a,\n 'b-c': [d],\n e() {},\n [f]: 1, ...g,\n};",
      [
        "1-6 export default",
        "2-2 export a in default",
        "3-3 export b-c in default",
        "4-4 method e in default exported | e()",
      ],
    ],
    ["exports = module.exports = { a }", ["1-1 export a"]],
    ["exports = { a }; exports.b = { c }; f(() => { module.exports = { d } })", ["1-1 export b"]],
  ])("%j", (text, expected) => expect(outlineOf(language, text)).toEqual(expected));

  test.each([
    ["static\n bar() {}", "2-3 method bar in A | static bar()"],
    ["static /*\n*/ *bar() {}", "2-3 method bar in A | static *bar()"],
    ["get\n bar() {}", "2-3 method bar in A | get bar()"],
    ["static\n set\n #bar(a) {}", "2-4 method #bar in A | static set #bar(a)"],
    ["static\n bar = () => {}", "2-3 method bar in A | static bar = ()"],
    ["async\n bar() {}", "3-3 method bar in A | bar()"],
    ["static static\n bar() {}", "3-3 method bar in A | bar()"],
    ["get\n *bar() {}", "3-3 method bar in A | *bar()"],
  ])("the member %j", (member, expected) => {
    expect(outlineOf(language, `class A {\n${member}\n}`).slice(1)).toEqual([expected]);
  });
});

test.each([
  ["export import Z = N.M;\nimport Y = N.M;", ["1-1 export Z"]],
  ['export import fs = require("fs");', ["1-1 export fs"]],
  [
    "namespace A {\nexport import Z = N;\nif (a) { var b }\n}",
    ["1-4 namespace A | namespace A", "2-2 export Z in A", "3-3 global b in A"],
  ],
  [
    "export\ninterface A {\nget\nb(): C\n}",
    ["1-5 interface A exported | interface A", "3-4 method b in A | get b(): C"],
  ],
])("segments of TypeScript: %j", (text, expected) => expect(outlineOf("typescript", text)).toEqual(expected));
