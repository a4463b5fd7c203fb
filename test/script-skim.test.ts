// The scanners that skim JavaScript, TypeScript and Python must never change the outline of valid code.
import { describe, expect, test } from "bun:test";
import { unlimited } from "../src/core/budget.ts";
import { abridge } from "../src/core/facts/abridged.ts";
import { outline } from "../src/core/facts/outline.ts";
import { shorten } from "../src/core/facts/shorten.ts";
import { parseOnce } from "../src/core/syntax/parse.ts";
import { engine } from "./support/engine.ts";
import { seeded } from "./support/random.ts";
import { expand, indent, programRules } from "./support/script-programs.ts";

const rounds = 200;
const noise = ['"', "'", "`", "{", "}", "(", ")", "/", "/*", "#", "\\", "\n", "<", ">", ":", "=", "?", "@", "😀", ""];

const abridged = (language, text) => abridge(engine.grammar(language), text, () => text);

describe.each(Object.entries(programRules))("%s", (language, rules) => {
  const grammar = engine.grammar(language);
  const outlineOf = (text, skim) => outline(engine, grammar, { text, file: "" }, { skim });
  const program = (random) => indent(expand(rules, "program", random, 4 + random.below(5)));

  function parses(text) {
    const tree = grammar.parser.parse(text);
    const { hasError } = tree.rootNode;
    tree.delete();
    return !hasError;
  }

  test("random programs give the same outline, and seldom need the full parse", () => {
    const random = seeded(11);
    let valid = 0;
    let skimmed = 0;
    for (let round = 0; round < rounds; round++) {
      const text = program(random);
      const full = outlineOf(text, false);
      if (full.warnings.length > 0) continue;
      valid++;
      expect(outlineOf(text, true).definitions, text).toEqual(full.definitions);
      const short = abridged(language, text);
      if (short && parses(shorten(short.prepared, short.cuts).text)) skimmed++;
    }
    expect(valid).toBeGreaterThan(rounds * 0.7);
    expect(skimmed).toBeGreaterThan(valid * 0.9);
  }, 120_000);

  test("damaged programs give cuts in order, or none", () => {
    const random = seeded(12);
    for (let round = 0; round < rounds * 8; round++) {
      const whole = program(random);
      const at = random.below(whole.length);
      const text = whole.slice(0, at) + random.pick(noise) + whole.slice(at + random.pick([0, 1, 5, whole.length]));
      const edges = (abridged(language, text)?.cuts ?? []).flatMap(({ start, end }) => [start, end]);
      expect([0, ...edges, text.length], text).toEqual([0, ...edges, text.length].toSorted((a, b) => a - b));
    }
  }, 120_000);

  test("confining a damaged program moves no offset", () => {
    const random = seeded(13);
    for (let round = 0; round < rounds; round++) {
      let text = program(random);
      const at = random.below(text.length);
      text = text.slice(0, at) + random.pick(noise) + text.slice(at + random.pick([0, 1, 5, text.length]));
      // The second time it meets its own junk.
      for (let time = 0; time < 2; time++) {
        const { tree } = parseOnce(grammar, text, unlimited);
        const confined = grammar.hooks.confine(text, tree);
        tree.delete();
        expect(confined.length, text).toBe(text.length);
        text = confined;
      }
    }
  }, 120_000);

  test.each(["(", "[", "{", "`${", "<a>{", "f'{", "a: (", "a: `${"])(
    "100,000 of %j are left to the parser",
    (opener) => {
      expect(abridged(language, `let ${opener.repeat(100_000)}`)).toBeUndefined();
    },
  );
});

test.each([
  ["python", "import a\n\nclass A(B):\n    '''Doc.'''\n    x = 1\n", "pass\n\nclass A(B):pass\n"],
  ["javascript", "function f(a, b) { if (a) { return b; } }", "function f() {}"],
  ["typescript", "const f = <T>(a: T): Box<T> => { return box(a); };", "const f =  () => {};"],
])("%s is cut to its definitions", (language, text, short) => {
  expect(shorten(text, abridged(language, text).cuts).text).toBe(short);
});
