import { expect, test } from "bun:test";
import { languages } from "#languages";
import { unlimited } from "../../src/core/budget.ts";
import { DefinitionIndex } from "../../src/core/search/query/definition-index.ts";
import { holdersNear, namesOf } from "../../src/core/search/query/parents.ts";
import { parse, samplesOf } from "./support.ts";

function spansIn(node) {
  return [{ start: node.startIndex, end: node.endIndex }, ...node.children.flatMap(spansIn)];
}

test("looking only around a node finds the parent and the qualified names that all the definitions give", () => {
  const wrong = [];
  let compared = 0;
  for (const { id } of languages) {
    for (const { text, file } of samplesOf(id)) {
      const parsed = parse(id, text, file);
      const all = DefinitionIndex.of(parsed, unlimited);
      for (const span of spansIn(parsed.tree.rootNode)) {
        // A copy has no regions that an earlier span left.
        const tree = parsed.tree.copy();
        const [near] = holdersNear({ ...parsed, tree }, [span], unlimited) ?? [];
        if (near) compared++;
        if (near && !Bun.deepEquals(namesOf(near), namesOf(all.holderOf(span))))
          wrong.push(`${file} at ${span.start}: ${near.name}`);
        tree.delete();
      }
      parsed.tree.delete();
    }
  }
  expect(wrong).toEqual([]);
  expect(compared).toBeGreaterThan(1000);
}, 300_000);
