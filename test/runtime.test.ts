import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { languages } from "#languages";
import { shapesOf } from "../scripts/bench/linear/shapes.ts";
import { fromRoot } from "../scripts/build/root.ts";
import { bothSides, damaged, firstDifference } from "../scripts/grammar/compare-runtimes.ts";
import { parseOnce, prepareText } from "../src/core/syntax/parse.ts";
import { wasmHeapBytes, withAnalysis } from "../src/core/syntax/runtime.ts";
import { decode } from "../src/core/text/decode.ts";
import { engine } from "./support/engine.ts";
import { seeded } from "./support/random.ts";

const rounds = Number(process.env.RUNTIME_ROUNDS ?? 1);

function samplesOf(id) {
  const folder = fromRoot("grammars", id, "test");
  const names = readdirSync(folder).filter((name) => readdirSync(folder).includes(`${name}.outline`));
  return names.sort().map((name) => decode(readFileSync(join(folder, name))).text);
}

test.each(languages.map(({ id }) => id))("%s: the published runtime gives the same trees and matches", (id) => {
  const grammar = engine.grammar(id);
  const sides = bothSides(grammar, ["(ERROR) @error"]);
  const { below, pick } = seeded(7);
  const samples = samplesOf(id).map((text) => prepareText(grammar, { text, file: "" }));
  expect(samples).not.toBeEmpty();
  for (const [shape, text] of shapesOf(id, 300)) {
    if (rounds > 1 || shape.includes("lines")) expect(firstDifference(sides, [text])).toBeUndefined();
  }
  for (const text of rounds > 1 ? samples : [pick(samples).slice(0, 3000)]) {
    for (let round = 0; round < rounds; round++) {
      expect(firstDifference(sides, [text, damaged(text, below), damaged(text, below)])).toBeUndefined();
    }
  }
});

test("patterns of every shape match as in the published runtime", () => {
  const grammar = engine.grammar("python");
  const queries = [
    "((comment)+ @comments . (function_definition) @function)",
    "((comment)* @comments (class_definition) @class)",
    "(block (expression_statement)* @before (return_statement)? @return)",
    "(_ (string) @string) @parent",
    "(call arguments: (argument_list . (_) @first (keyword_argument)? @keyword)) (identifier) @name",
    "(function_definition !return_type body: (block (_) @last .))",
    '[(integer) "def" "("] @token',
    "(expression) @expression",
    "(MISSING) @missing",
  ];
  const sides = bothSides(grammar, queries);
  const { below } = seeded(8);
  const nested = `x = ${"f(a, ".repeat(30)}"s"${", k=1)".repeat(30)}\n`;
  expect(firstDifference(sides, [nested])).toBeUndefined();
  for (const text of samplesOf("python")) expect(firstDifference(sides, [text, damaged(text, below)])).toBeUndefined();
});

test("the build's analysis of a language's rules is the one that the runtime would make", () => {
  const { language, segmentRules } = engine.grammar("typescript");
  const plain = segmentRules.source.replace(/\n;analysis \d+$/, "");
  expect(plain).not.toBe(segmentRules.source);
  expect(withAnalysis(language, plain)).toBe(segmentRules.source);
  expect(withAnalysis(language, segmentRules.source)).toBe(
    segmentRules.source + segmentRules.source.slice(plain.length),
  );
});

test("the heap stops growing when trees are deleted", () => {
  const grammar = engine.grammar("python");
  const texts = samplesOf("python");
  const churn = () => {
    const kept = texts.map((text) => parseOnce(grammar, text.repeat(10), () => undefined).tree);
    for (const tree of kept) tree.delete();
  };
  churn();
  const before = wasmHeapBytes();
  for (let round = 0; round < 20; round++) churn();
  expect(wasmHeapBytes()).toBe(before);
});
