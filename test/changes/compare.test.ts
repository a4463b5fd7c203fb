// What counts as a change, and of which kind.
import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { languages } from "#languages";
import { fromRoot } from "../../scripts/build/root.ts";
import { unlimited } from "../../src/core/budget.ts";
import { compare } from "../../src/core/changes/compare.ts";
import { fingerprint } from "../../src/core/changes/fingerprint.ts";
import { changedLines } from "../../src/core/changes/lines.ts";
import { readTokens } from "../../src/core/changes/tokens.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { decode } from "../../src/core/text/decode.ts";
import { engine, languageOf } from "../support/engine.ts";
import { seeded } from "../support/random.ts";

function withTree(file, text, use) {
  const parsed = parseSource(engine.grammar(languageOf(file, text)), { text, file });
  try {
    return use(parsed);
  } finally {
    parsed.tree.delete();
  }
}

const versionOf = (file, text) =>
  text === undefined
    ? undefined
    : { file, fingerprint: withTree(file, text, (parsed) => fingerprint(engine, parsed, unlimited)) };

/** Takes `{ file: [before, after] }`. */
function changes(files) {
  const pairs = Object.entries(files).map(([file, [before, after]]) => ({
    before: versionOf(file, before),
    after: versionOf(file, after),
  }));
  return compare(pairs).map(({ change, qualifiedName }) => `${change} ${qualifiedName}`);
}

const work = "total = sum(item.price for item in items)\n    return round(total * rate, 2)";

test.each([
  ["a.py", "def f(a,b):\n  return a+b # sum\n", "\n\ndef f(a,\n      b):\n    # Adds.\n    return a + \\\n b\n"],
  ["a.py", "def f():\n  return 'a'\n", "def f():\r\n  return 'a'\r\n"],
  ["a.c", "#define A 1 /* one */\nint f(){return 1;}", "#define A  1\nint\nf ()\n{\n  return 1; // one\n}\n"],
  [
    "a.ps1",
    "function F { param($a) Get-X -A $a | Out-Y }",
    "<# .SYNOPSIS\nx #>\nfunction F {\n  param(\n$a\n)\n  Get-X `\n -A $a |\n Out-Y\n}\n",
  ],
  ["a.ts", "class A { f() { g(1) } }", "/** Doc. */\nclass A {\n  f() {\n    g(1)\n  }\n}"],
  [
    "a.html",
    "<p>a b</p><script>function f(){g()}</script>",
    "<p>a\n b</p><!-- c -->\n<script>\nfunction f() { g() } // d\n</script>",
  ],
  ["a.json", '{"a":[1,2]}', '{\n  "a": [1, 2]\n}\n'],
  ["a.py", "# Only a comment.\n", undefined],
])("in %s, layout and comments are no change: %j", (file, before, after) => {
  expect(changes({ [file]: [before, after] })).toEqual([]);
});

test.each([
  [
    "a method once, not its class",
    "a.py",
    "class A:\n  def f(s): return 1\n",
    "class A:\n  def f(s): return 2\n",
    ["body A.f"],
  ],
  ["a new method, not its class", "a.java", "class A { }", "class A { void f() { } }", ["added A.f"]],
  ["a base class", "a.py", "class A(B):\n  x = 1\n", "class A(C):\n  x = 1\n", ["signature A"]],
  [
    "indentation that has a meaning",
    "a.py",
    "def f():\n  if a:\n    b()\n  c()\n",
    "def f():\n  if a:\n    b()\n    c()\n",
    ["body f"],
  ],
  ["a space in a string", "a.js", "function f() { return 'a b' }", "function f() { return 'a  b' }", ["body f"]],
  ["a string that looks like a comment", "a.ps1", "function F { 'a # b' }", "function F { 'a # c' }", ["body F"]],
  [
    "a param() block",
    "a.ps1",
    "function F { param($a) 1 }",
    "function F { param([Parameter(Mandatory)] $a) 1 }",
    ["signature F"],
  ],
  ["a script block's param()", "a.ps1", "function F { { param($a) } }", "function F { { param($b) } }", ["body F"]],
  ["#Requires", "a.ps1", "#Requires -Version 5\nGet-X", "#Requires -Version 7\nGet-X", ["other a.ps1"]],
  ["a #! line", "a.sh", "#!/bin/sh\nls\n", "#!/bin/bash\nls\n", ["other a.sh"]],
  ["a build constraint", "a.go", "//go:build linux\npackage a\n", "//go:build windows\npackage a\n", ["other a.go"]],
  [
    "a Pester test",
    "a.ps1",
    "Describe A { It b { 1 }\n It c { 1 } }",
    "Describe A { It b { 1 }\n It c { 2 } }",
    ["body A.c"],
  ],
  ["a decorator", "a.py", "def f(): pass\n", "@cache\ndef f(): pass\n", ["signature f"]],
  [
    "loose code, once",
    "a.py",
    "import a\ndef f(): pass\nrun(1)\n",
    "import b\ndef f(): pass\nrun(2)\n",
    ["other a.py"],
  ],
  [
    "one of two overloads",
    "a.cs",
    "class A { int F(int a) => 1; int F(long a) => 2; }",
    "class A { int F(int a) => 1; int F(long a) => 3; }",
    ["body A.F"],
  ],
  ["a rename", "a.py", `def f(items):\n    ${work}\n`, `def g(items):\n    ${work}\n`, ["renamed g"]],
  [
    "a recursive rename",
    "a.js",
    "function f(n) { return n * f(n - 1) }",
    "function g(n) { return n * g(n - 1) }",
    ["renamed g"],
  ],
  [
    "a class's rename, not its members",
    "a.cs",
    "class A { A() { } int F() => 1; }",
    "class B { B() { } int F() => 1; }",
    ["renamed B"],
  ],
  [
    "a move to another owner",
    "a.js",
    "class A { f() { return g(1) } }\nclass B { }",
    "class A { }\nclass B { f() { return g(1) } }",
    ["moved B.f"],
  ],
  ["unlike functions", "a.py", "def f(): return 1\n", "def g(a): print(a)\n", ["removed f", "added g"]],
  ["code in a dead branch", "a.c", "#if 0\nint a = 1;\n#endif\n", "#if 0\nint a = 2;\n#endif\n", ["other a.c"]],
])("it lists %s", (_what, file, before, after, expected) => {
  expect(changes({ [file]: [before, after] })).toEqual(expected);
});

test("a function that gains overloads keeps what is inside it", () => {
  const body = ":\n  def inner(): return g(1)\n  return run(inner)\n";
  expect(changes({ "a.py": [`def f(a)${body}`, `@overload\ndef f(a: int): ...\ndef f(a: object)${body}`] })).toEqual([
    "added f",
    "signature f",
  ]);
});

test("a definition that went to another file is moved, also when it was edited on the way", () => {
  const [kept, moved] = ["def keep(): pass\n", `def price(items):\n    ${work}\n`];
  expect(changes({ "a.py": [kept + moved, kept], "b.py": [undefined, moved] })).toEqual(["moved price"]);
  expect(changes({ "a.py": [kept + moved, kept], "b.py": [undefined, moved.replace("2", "3")] })).toEqual([
    "moved price",
    "body price",
  ]);
});

// Most of a notebook's JSON is no code. embedded.test.ts has its cases.
describe.each(languages.filter(({ isWrapper }) => !isWrapper).map(({ id }) => id))("%s", (id) => {
  const folder = fromRoot("grammars", id, "test");
  const file = readdirSync(folder).find((name) => !name.endsWith(".outline") && languageOf(name, "") === id);
  const text = decode(readFileSync(`${folder}/${file}`)).text.replace(/\r\n?/g, "\n");

  test("other line ends are no change, and no edit of a token goes unlisted", () => {
    expect(changes({ [file]: [text, text.replaceAll("\n", "\r\n")] })).toEqual([]);
    const words = withTree(file, text, (parsed) => readTokens(parsed, unlimited).tokens).filter(({ text }) =>
      /^\w+$/.test(text),
    );
    const random = seeded(13);
    for (let round = 0; round < 4; round++) {
      const { end } = words[random.below(words.length)];
      expect(changes({ [file]: [text, `${text.slice(0, end)}9${text.slice(end)}`] }), `at ${end}`).not.toBeEmpty();
    }
  });
});

test("changed lines are those of the newer text", () => {
  expect(changedLines("a\nb\nc\nd\n", "a\r\nB\r\nc\r\nx\r\ny\r\n")).toEqual([
    { startLine: 2, endLine: 2 },
    { startLine: 4, endLine: 5 },
  ]);
  expect(changedLines("a\nb\n", "a\n")).toEqual([]);
  const many = (word) => `first\n${Array.from({ length: 3000 }, (_, n) => `${word}${n}\n`).join("")}last`;
  expect(changedLines(many("a"), many("b"))).toEqual([{ startLine: 2, endLine: 3001 }]);
});
