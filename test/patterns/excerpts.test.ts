// A rule with a literal parses only the definitions that hold it. That must not change its findings.
import { expect, test } from "bun:test";
import { findingsOf } from "../../src/services/analyses/findings.ts";
import { QueryCache } from "../../src/services/run/worker/query-cache.ts";
import { TreeCache } from "../../src/services/run/worker/tree-cache.ts";
import { defaultSettings } from "../../src/services/settings.ts";
import { loadSource } from "../../src/services/sources/load-source.ts";
import { engine } from "../support/engine.ts";

const others = (indent) => Array.from({ length: 60 }, (_, n) => `${indent}def m${n}(self): return ${n}\r\n`).join("");
const source = `${others("")}class A:\r\n${others("  ")}  # rare\r\n  def b(s):\r\n    rare('é', 1); s.rare(2)\r\n${others("  ")}rare(3)\r\n`;

/** The findings of a rule, and the length of the text that gave them. */
function run(rule, text, mayCut) {
  const trees = new TreeCache(0);
  const lend = trees.withFocus.bind(trees);
  let length = 0;
  trees.withFocus = (grammar, loaded, focus, budget, use) =>
    lend(grammar, loaded, mayCut ? focus : undefined, budget, (parsed, origin) => {
      length = parsed.text.length;
      return use(parsed, origin);
    });
  const set = { key: JSON.stringify(rule), rules: [{ id: "r", ...rule }], heedsComments: true };
  const context = { engine, trees, queries: new QueryCache(), settings: defaultSettings(), budget: () => undefined };
  const { findings } = findingsOf(loadSource({ file: "a.py", source: text }, 1e6), { set }, context);
  return { findings, length };
}

const call = { pattern: "rare($$$A)" };
const inside = (condition) => ({ rule: { ...call, inside: { ...condition, stopBy: "end" } } });

test.each([
  ["a call", { rule: call }, 2, true],
  ["a comment", { rule: { kind: "comment", regex: "rare" } }, 1, true],
  ["a call in a kind", inside({ kind: "class_definition" }), 1, true],
  ["a call in a function's text", inside({ kind: "function_definition", regex: "def b" }), 1, true],
  ["a call in a class's text", inside({ kind: "class_definition", regex: "m7" }), 1, false],
  ["a call in any text", inside({ regex: "m7" }), 2, false],
  ["a class", { rule: { kind: "class_definition", regex: "rare" } }, 1, false],
  ["a neighbour", { rule: { kind: "comment", regex: "rare", follows: { regex: "m59" } } }, 1, false],
  ["a fix", { rule: call, fix: "f(\n$$$A)" }, 2, false],
])("a rule for %s finds the same, cut or whole", (_, rule, count, isCut) => {
  const [short, whole] = [run(rule, source, true), run(rule, source, false)];
  expect(short.findings).toEqual(whole.findings);
  expect([whole.findings.length, short.length < source.length / 10]).toEqual([count, isCut]);
});

test("an ignore comment counts wherever it stands", () => {
  expect(run({ rule: call }, `# ast-grep-ignore\n\n${source}`, true).findings).toEqual([]);
});
