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
  ["five bad lines", "a: 1\nb\n".repeat(5), Array(5).fill("a")],
])("YAML keeps the other keys after %s", (_, text, kept) => {
  const { segments, warnings } = outlineText("a.yaml", `${text}y: 1\nz: 1\n`);
  expect(segments.map(({ name }) => name)).toEqual([...kept, "y", "z"]);
  expect(warnings).toMatchObject([{ code: "Unparsed" }]);
});

test("brackets in JSON's strings and comments do not mislead skimming", () => {
  const text = '{"a": ["]\\"", /* ] */ "\\\\"], // [\n"b": {"c": {"d": "}"}}}';
  for (const skim of [true, false]) {
    expect(outlineText("a.json", text, { skim }).segments.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  }
});
