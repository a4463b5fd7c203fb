import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { languages } from "#languages";
import { fromRoot } from "../scripts/build/root.ts";
import { unlimited } from "../src/core/budget.ts";
import { abridge } from "../src/core/facts/abridged.ts";
import { parseOnce } from "../src/core/syntax/parse.ts";
import { decode } from "../src/core/text/decode.ts";
import { withoutLoneCr } from "../src/core/text/lines.ts";
import { engine, outlineFile, outlineText, renderOutline } from "./support/engine.ts";
import { seeded } from "./support/random.ts";

describe.each(languages.map((language) => [language.id, language]))("%s", (id, language) => {
  const folder = fromRoot("grammars", id, "test");
  const samples = readdirSync(folder)
    .filter((name) => !name.endsWith(".outline"))
    .map((name) => ({ name, file: join(folder, name), text: decode(readFileSync(join(folder, name))).text }));

  test.each(samples)("$name", ({ file, text }) => {
    const expected = readFileSync(`${file}.outline`, "utf8");
    expect(outlineFile(file).language).toBe(id);
    expect(renderOutline(outlineFile(file))).toBe(expected);
    expect(renderOutline(outlineFile(file, { skim: false }))).toBe(expected);
    for (const lineEnd of ["\r\n", "\r"]) {
      expect(renderOutline(outlineText(file, text.replace(/\r\n|\r|\n/g, lineEnd)))).toBe(expected);
    }
    expect(renderOutline(outlineText(file, text.trimEnd()))).toBe(expected);
  });

  test("the samples show exactly the manifest's segment types", () => {
    const shown = samples.flatMap(({ file }) => outlineFile(file).segments.map(({ type }) => type));
    expect([...new Set(shown)].sort()).toEqual(language.types.toSorted());
  });

  test("an empty file has no segments", () => {
    expect(outlineText(samples[0].file, "").segments).toEqual([]);
  });

  test("a sample cut off anywhere still gets an answer", () => {
    const random = seeded(3);
    for (let round = 0; round < 60; round++) {
      const { text, file } = random.pick(samples);
      const end = random.below(text.length);
      const piece = text.slice(Math.max(0, end - 400), end);
      for (const { endLine } of outlineText(file, piece).segments) {
        expect(endLine).toBeLessThanOrEqual(piece.split(/\r\n|\r|\n/).length);
      }
    }
  });

  test("damaged samples give segments inside the text, and no repair moves an offset", () => {
    const random = seeded(7);
    const grammar = engine.grammar(id);
    const { hooks } = grammar;
    const noise = ['"', "'", "`", "{", "}", "(", ")", "/*", "#", "\\", "\n", "<", "$", "@", "😀", "\n#if\n", ""];
    for (let round = 0; round < 40; round++) {
      let { text, file } = random.pick(samples);
      for (let edit = 0; edit < 3; edit++) {
        const at = random.below(text.length);
        text = withoutLoneCr(text.slice(0, at) + random.pick(noise) + text.slice(at + random.below(12)));
      }
      const prepared = hooks.prepare?.(text, file) ?? text;
      const { tree } = parseOnce(grammar, prepared, unlimited);
      const repairs = tree.rootNode.hasError ? [...(hooks.repair?.(prepared, tree) ?? [])] : [];
      tree.delete();
      for (const rewritten of [prepared, ...repairs]) expect(rewritten.length).toBe(text.length);
      let done = 0;
      for (const cut of abridge(grammar, text, () => prepared)?.cuts ?? []) {
        expect(done <= cut.start && cut.start <= cut.end && cut.end <= text.length).toBe(true);
        done = cut.end;
      }
      for (const { startLine, endLine } of outlineText(file, text).segments) {
        expect(startLine >= 1 && startLine <= endLine && endLine <= text.split("\n").length).toBe(true);
      }
    }
  });
});
