import type { LanguageId } from "#languages";

/** How a language writes what the benchmark repeats. In each text, `@` is the place for it. */
interface Spelling {
  /** A block, with a place for whole lines between two of its members. */
  block: string;
  comment: string;
  /** A whole file, with a place for a value. */
  value: string;
  /** The quotes of a string and an escape in it, if they are not `"` and `\n`. */
  string?: [around: string, escape: string];
  /** What nests, around which innermost value, if it is not `(1)`. */
  nest?: [around: string, innermost: string];
}

const c = { block: "void f() {\n  a();\n@  b();\n}\n", comment: "// c", value: "int x = @;\n" };
const java = {
  block: "class A {\n  void f() {}\n@  void g() {}\n}\n",
  comment: "// c",
  value: "class A { int x = @; }\n",
};
const script = { block: "function f() {\n  a()\n@  b()\n}\n", comment: "// c", value: "const x = @\n" };
const markup: Spelling = {
  block: "<a>\n  <b></b>\n@  <b></b>\n</a>\n",
  comment: "<!-- c -->",
  value: "<a>@</a>\n",
  string: ["@", "&amp;"],
  nest: ["<b>@</b>", "1"],
};

const component: Spelling = {
  block: "<template>\n  <b></b>\n@  <b></b>\n</template>\n",
  comment: "<!-- c -->",
  value: "<script>const x = @</script>\n",
};

const spellings: { [id in LanguageId]: Spelling } = {
  astro: component,
  bash: { block: "f() {\n  a\n@  b\n}\n", comment: "# c", value: "x=@\n", nest: ["$(a @)", "1"] },
  batch: {
    block: "if a==b (\n  a\n@  b\n)\n",
    comment: "rem c",
    value: "set x=@\n",
    string: ['"@"', "%%"],
    nest: ["@", "1"],
  },
  bicep: { block: "var f = {\n  a: 1\n@  b: 2\n}\n", comment: "// c", value: "var x = @\n", string: ["'@'", "\\n"] },
  c,
  cmake: { block: "function(f)\n  a()\n@  b()\nendfunction()\n", comment: "# c", value: "set(x @)\n" },
  cpp: c,
  csharp: java,
  css: { block: "a {\n  b: 1;\n@  c: 2;\n}\n", comment: "/* c */", value: "a { b: @; }\n", nest: ["f(@)", "1"] },
  dart: c,
  dockerfile: { block: "FROM a\n@RUN b\n", comment: "# c", value: "FROM a\nENV x=@\n", nest: ["@", "1"] },
  elixir: { block: "def f do\n  a()\n@  b()\nend\n", comment: "# c", value: "x = @\n" },
  fortran: {
    block: "subroutine f\n  call a\n@  call b\nend subroutine\n",
    comment: "! c",
    value: "program p\n  x = @\nend program\n",
    string: ["'@'", "''"],
  },
  go: { block: "package p\nfunc f() {\n  a()\n@  b()\n}\n", comment: "// c", value: "package p\nvar x = @\n" },
  groovy: { ...java, value: "def x = @\n" },
  haskell: { block: "f = do\n  a\n@  b\n", comment: "-- c", value: "x = @\n" },
  hcl: { block: "f {\n  a = 1\n@  b = 2\n}\n", comment: "# c", value: "x = @\n" },
  html: markup,
  java,
  javascript: script,
  json: { block: '{\n  "a": 1,\n@  "b": 2\n}\n', comment: "// c", value: '{"x": @}\n', nest: ["[@]", "1"] },
  julia: { block: "function f()\n  a()\n@  b()\nend\n", comment: "# c", value: "x = @\n" },
  jupyter: {
    block: '{"cells": [\n@  {"cell_type": "code", "source": "a()"}\n]}\n',
    comment: "",
    value: '{"cells": [{"cell_type": "code", "source": "x = @"}]}\n',
    string: ["'@'", "\\\\n"],
  },
  kotlin: { block: "fun f() {\n  a()\n@  b()\n}\n", comment: "// c", value: "val x = @\n" },
  lua: { block: "function f()\n  a()\n@  b()\nend\n", comment: "-- c", value: "x = @\n" },
  make: { block: "f:\n\ta\n@\tb\n", comment: "# c", value: "x = @\n", nest: ["$(strip @)", "1"] },
  markdown: { block: "- a\n@- b\n", comment: "<!-- c -->", value: "@\n", string: ["@", "\\*"], nest: ["[@]", "1"] },
  objc: c,
  ocaml: { block: "let f () =\n  a ();\n@  b ()\n", comment: "(* c *)", value: "let x = @\n" },
  perl: { block: "sub f {\n  a();\n@  b();\n}\n", comment: "# c", value: "my $x = @;\n" },
  php: { block: "<?php\nfunction f() {\n  a();\n@  b();\n}\n", comment: "// c", value: "<?php\n$x = @;\n" },
  powershell: { block: "function f {\n  a\n@  b\n}\n", comment: "# c", value: "$x = @\n", string: ['"@"', "`n"] },
  proto: {
    block: "message A {\n  B b = 1;\n@  B c = 2;\n}\n",
    comment: "// c",
    value: "option x = @;\n",
    nest: ["{a: @}", "1"],
  },
  python: { block: "def f():\n  a()\n@  b()\n", comment: "# c", value: "x = @\n" },
  query: { block: "(f\n  (a)\n@  (b))\n", comment: "; c", value: "(f @)\n", nest: ["(a @)", "(b)"] },
  r: { block: "f <- function() {\n  a()\n@  b()\n}\n", comment: "# c", value: "x <- @\n" },
  ruby: { block: "def f\n  a\n@  b\nend\n", comment: "# c", value: "x = @\n" },
  rust: { block: "fn f() {\n  a();\n@  b();\n}\n", comment: "// c", value: "const X: T = @;\n" },
  scala: { block: "def f() =\n  a()\n@  b()\n", comment: "// c", value: "val x = @\n" },
  scss: { block: "a {\n  b: 1;\n@  c: 2;\n}\n", comment: "// c", value: "$x: @;\n" },
  sql: {
    block: "CREATE TABLE t (\n  a int,\n@  b int\n);\n",
    comment: "-- c",
    value: "SELECT @;\n",
    string: ["'@'", "''"],
  },
  svelte: component,
  swift: { block: "func f() {\n  a()\n@  b()\n}\n", comment: "// c", value: "let x = @\n" },
  toml: { block: "[f]\na = 1\n@b = 2\n", comment: "# c", value: "x = @\n", nest: ["[@]", "1"] },
  tsx: script,
  typescript: script,
  vue: component,
  xml: markup,
  yaml: { block: "f:\n  a: 1\n@  b: 2\n", comment: "# c", value: "x: @\n", nest: ["[@]", "1"] },
  zig: { block: "fn f() void {\n  a();\n@  b();\n}\n", comment: "// c", value: "const x = @;\n" },
};

function fill(text: string, filler: string): string {
  return text.replace("@", () => filler);
}

/** Valid files in which one thing comes `count` times in a row, by the name of that thing. */
export function shapesOf(language: LanguageId, count: number): Map<string, string> {
  const { block, comment, value, string = ['"@"', "\\n"], nest = ["(@)", "1"] } = spellings[language];
  const comments = `${comment}\n`.repeat(count);
  const [opener = "", closer = ""] = nest[0].split("@");
  const plain = fill(block, "");
  return new Map([
    ["comments first", plain.replace(/^(<\?php\n)?/, (start) => start + comments)],
    ["comments last", plain + comments],
    ["comments in a block", fill(block, `  ${comment}\n`.repeat(count))],
    ["unindented comments in a block", fill(block, comments)],
    ["blank lines in a block", fill(block, "\n".repeat(count))],
    ["lines of spaces last", plain + "  \n".repeat(count)],
    ["lines of spaces in a block", fill(block, "  \r\n".repeat(count))],
    ["spaces at the end of a line", plain.replace(/\n$/, `${" ".repeat(10 * count)}\n`)],
    ["escapes", fill(value, fill(string[0], string[1].repeat(count)))],
    ["nesting", fill(value, opener.repeat(count) + nest[1] + closer.repeat(count))],
  ]);
}
