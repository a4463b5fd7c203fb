// No answer may depend on what the skimmer left out.
import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { languages } from "#languages";
import { fromRoot } from "../scripts/build/root.ts";
import { unlimited } from "../src/core/budget.ts";
import { abridge } from "../src/core/facts/abridged.ts";
import { outline } from "../src/core/facts/outline.ts";
import { shorten } from "../src/core/facts/shorten.ts";
import { bodiesOf } from "../src/core/language/skimmer/bodies.ts";
import { skim } from "../src/core/language/skimmer/skim.ts";
import { parseRepairing, prepareText } from "../src/core/syntax/parse.ts";
import { decode } from "../src/core/text/decode.ts";
import { edited } from "./support/edited.ts";
import { engine } from "./support/engine.ts";
import { seeded } from "./support/random.ts";

function samplesOf(id) {
  const folder = fromRoot("grammars", id, "test");
  return readdirSync(folder)
    .filter((name) => !name.endsWith(".outline"))
    .map((file) => ({ file, text: decode(readFileSync(join(folder, file))).text }));
}

/** The types of the nodes around each word that starts at one of `indexes`; nothing if the text has errors. */
function ancestries(grammar, text, indexes) {
  const { tree } = parseRepairing(grammar, text, unlimited);
  const typesAround = (node) => (node ? `${typesAround(node.parent)} ${node.type}` : "");
  const found = indexes.map((index) => typesAround(tree.rootNode.descendantForIndex(index, index + 1)));
  const { hasError } = tree.rootNode;
  tree.delete();
  return hasError ? undefined : found;
}

const skimmed = languages.filter((language) => language.skim?.empty).map(({ id }) => id);

describe.each(skimmed)("%s", (id) => {
  test("the samples get shorter, and still parse", () => {
    const grammar = engine.grammar(id);
    let [before, after] = [0, 0];
    for (const source of samplesOf(id)) {
      const text = prepareText(grammar, source);
      if (!ancestries(grammar, text, [])) continue;
      const cuts = skim(grammar.manifest.skim, text)?.cuts;
      if (source.file.startsWith("nested.")) expect(cuts?.length).toBeGreaterThan(0);
      const short = shorten(text, cuts ?? []).text;
      expect(ancestries(grammar, short, []), short).toBeDefined();
      before += text.length;
      after += short.length;
    }
    expect(after).toBeLessThan(before * 0.97);
  });

  test("edited and half-typed samples have the definitions of a full parse", () => {
    const grammar = engine.grammar(id);
    const samples = samplesOf(id);
    const random = seeded(12);
    for (let round = 0; round < 60; round++) {
      const { file, text } = random.pick(samples);
      const source = { file, text: edited(text, random) };
      const { definitions } = outline(engine, grammar, source, { skim: false });
      expect(outline(engine, grammar, source).definitions, source.text).toEqual(definitions);
    }
  });
});

test.each(["python", ...languages.filter(({ skim }) => skim?.plain).map(({ id }) => id)])(
  "%s: plain definitions need no parser",
  (id) => {
    const known = samplesOf(id).flatMap(({ text }) => abridge(engine.grammar(id), text, () => text)?.known ?? []);
    expect(known.length).toBeGreaterThan(1);
  },
);

const divided = ["python", "javascript", "typescript"];

test.each([...divided, ...languages.filter(({ skim }) => skim?.items).map(({ id }) => id)])(
  "%s: a word is in the same nodes without the items that do not hold it",
  (id) => {
    const grammar = engine.grammar(id);
    const random = seeded(5);
    let saved = 0;
    for (const source of samplesOf(id)) {
      const text = prepareText(grammar, source);
      const words = [...text.matchAll(/\b[a-z]\w+/gi)].map(({ index }) => index);
      const chosen = Array.from({ length: 12 }, () => random.pick(words));
      for (const [round, expected] of (ancestries(grammar, text, chosen) ?? []).entries()) {
        const cuts = bodiesOf(grammar, text, [chosen[round]]) ?? [];
        const short = shorten(text, cuts).text;
        const earlier = cuts.filter(({ end }) => end <= chosen[round]);
        const index = shorten(text.slice(0, chosen[round]), earlier).text.length;
        expect(ancestries(grammar, short, [index]), short).toEqual([expected]);
        saved += text.length - short.length;
      }
    }
    expect(saved).toBeGreaterThan(0);
  },
);
