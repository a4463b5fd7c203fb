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

test("brackets in JSON's strings and comments do not mislead skimming", () => {
  const text = '{"a": ["]\\"", /* ] */ "\\\\"], // [\n"b": {"c": {"d": "}"}}}';
  for (const skim of [true, false]) {
    expect(outlineText("a.json", text, { skim }).segments.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  }
});
