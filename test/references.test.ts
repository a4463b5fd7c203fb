import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { languages } from "#languages";
import { fromRoot } from "../scripts/build/root.ts";
import { callsIn } from "../src/core/facts/references/calls.ts";
import { referencesIn } from "../src/core/facts/references/table.ts";
import { seeded } from "./support/random.ts";
import { factsOf, renderReferences, samplesIn } from "./support/references.ts";

describe.each(languages.filter(({ hasReferences }) => hasReferences).map(({ id }) => id))("%s", (id) => {
  const samples = samplesIn(readFileSync(fromRoot("grammars", id, "references.txt"), "utf8"));

  test.each(samples)("$file", ({ file, text, expected }) => {
    expect(renderReferences(factsOf(file, text))).toBe(expected);
    expect(renderReferences(factsOf(file, text.replaceAll("\n", "\r\n")))).toBe(expected);
    expect(renderReferences(factsOf(file, text.trimEnd()))).toBe(expected);
  });

  test("in a damaged sample, each name is still the text at its place", () => {
    const random = seeded(5);
    for (let round = 0; round < 25; round++) {
      const { file, text: whole } = random.pick(samples);
      const at = random.below(whole.length);
      const text = whole.slice(0, at) + whole.slice(at + random.below(30));
      const lines = text.split("\n");
      for (const { name, start, end, line, column } of referencesIn(factsOf(file, text).references)) {
        expect(text.slice(start, end)).toBe(name);
        expect(lines[line - 1].slice(column - 1)).toStartWith(name.split("\n")[0]);
      }
    }
  });
});

test("a call has its place, its receiver and the function around it", () => {
  const calls = callsIn(factsOf("a.py", "class A:\n  def f(self):\n    x = self.db\\\n      .get(g())\nA()\n"));
  expect(calls).toEqual([
    { name: "get", receiver: "self.db", within: "A.f", line: 4, column: 8, startIndex: 48, endIndex: 51 },
    { name: "g", within: "A.f", line: 4, column: 12, startIndex: 52, endIndex: 53 },
    { name: "A", line: 5, column: 1, startIndex: 57, endIndex: 58 },
  ]);
});

test("no call is lost in a very deep tree, and receivers stay short", () => {
  const calls = callsIn(factsOf("a.js", `start()${".next(f())".repeat(3000)};`));
  expect(calls.length).toBe(6001);
  expect(calls[0].name).toBe("start");
  expect(Math.max(...calls.map(({ receiver = "" }) => receiver.length))).toBe(81);
});
