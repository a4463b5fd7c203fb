import { expect, test } from "bun:test";
import { outlineText } from "./support/engine.ts";

test("YAML is read past line 32,767", () => {
  const { segments, warnings } = outlineText("a.yaml", `first:\n${"  - 1\n".repeat(33_000)}last: 1\n`);
  expect(segments.map(({ name, endLine }) => [name, endLine])).toEqual([
    ["first", 33_001],
    ["last", 33_002],
  ]);
  expect(warnings).toEqual([]);
});

test("YAML nested past the scanner's limit gives a warning, not a trap", () => {
  expect(outlineText("a.yaml", `${"- ".repeat(400)}a`).warnings).toMatchObject([{ code: "Unparsed" }]);
});

test.each([
  ["a first line that is indented", " a:\n    b: 1\n", []],
  ["a first line without its colon", "a\n", []],
  ["a tab", "a:\n\t  b:\n    - 1\n  c: 1\n", ["a", "c"]],
  ["a first child without its colon", "a:\n  b 1\n  c: 1\n", ["a", "c"]],
  ["a merge conflict", "a:\n<<<<<<< HEAD\n  b: 1\n=======\n  c: 1\n>>>>>>> main\n", ["a", "b", "c"]],
  ["a bad line in a template", "{{- if .Values.a }}\na: {{ .Values.a }}\nb\n{{- end }}\n", ["a"]],
  ["a bracket that stays open", "a: 1\nb: [\n  - - c\n    - d\n", ["a", "b"]],
  ["a lone character as a value", "a: *\n  b: 1\n", ["a"]],
  ["a quote that the next string closes", 'a: "\n  b: "c"\n', ["a"]],
  ["an indented key with a list at the margin", "a: 1\n b:\n- c\n", ["a"]],
  ["a first child that is indented too far", "a:\n   b: 1\n  c: 1\n  d: 1\n", ["a", "c", "d"]],
  ["a first child that is not indented enough", "a:\n b:\n    e: 1\n  c: 1\n  d: 1\n", ["a", "c", "d"]],
  ["a key under a quoted value", 'a:\n  b: "c"\n   d:\n    - 1\n  e: 1\n', ["a", "b", "e"]],
  ["a bad line after a flow mapping", "a:\n  b:\n    - { c: 1 }\n    @@\n    - 2\n  d: 1\n", ["a", "b", "d"]],
  ["a bad key, and gives its children to no other", "a:\n  b: 1\nc:: d: e\n  f: 1\n", ["a", "b"]],
  ["a bad first line and a later one", "--- %x\na: 1\nb >\n  c\n", ["a"]],
  ["a bad line before many lines of spaces", `a:\n   b: 1\n  c: 1\n${"      \n".repeat(200)}`, ["a", "b"]],
  ["five bad lines", "a: 1\nb\n".repeat(5), Array(5).fill("a")],
])("YAML keeps the other keys after %s", (_, text, kept) => {
  const { segments, warnings } = outlineText("a.yaml", `${text}y: 1\nz: 1\n`);
  expect(segments.map(({ name }) => name)).toEqual([...kept, "y", "z"]);
  expect(warnings).toMatchObject([{ code: "Unparsed" }]);
});

test.each([
  '<?xml version=1.0" encoding="utf-8"?>',
  '<?xml version="1.0" standalone="true"?>',
  '<!DOCTYPE r SYSTEM "a.dtd>',
  "<!DOCTYPE r [",
  '<!DOCTYPE r [ <!ENTITY a "b> ]>',
  "<c/>",
])("XML keeps its elements after the line %s", (line) => {
  const { segments, warnings } = outlineText("a.xml", `${line}\n<r>\n<a name="x"/>\n<b/>\n</r>\n`);
  expect(segments.map(({ name }) => name).slice(-3)).toEqual(["r", "x", "b"]);
  expect(warnings).toMatchObject([{ code: "Unparsed" }]);
});

test("a stray end tag does not close XML's root, and a sound DOCTYPE may hold tags and quotes", () => {
  const names = (text) => outlineText("a.xml", text).segments.map(({ name }) => name);
  expect(names("<r></b>\n<a/>\n</r>")).toEqual(["r", "a"]);
  expect(names("<r>\n<a/>\n</r><b>\n")).toEqual(["r", "a", "b"]);
  const doctype = `<!DOCTYPE r [ <!ENTITY a "<b>]</b>"> <!-- it's <a> --> <?p don't?> ]>`;
  expect(outlineText("a.xml", `${doctype}\n<r/>`).warnings).toEqual([]);
});

test("brackets in JSON's strings and comments do not mislead skimming", () => {
  const text = '{"a": ["]\\"", /* ] */ "\\\\"], // [\n"b": {"c": {"d": "}"}}}';
  for (const skim of [true, false]) {
    expect(outlineText("a.json", text, { skim }).segments.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  }
});
