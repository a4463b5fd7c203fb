// Our build of tree-sitter's runtime against the published one, on the accuracy corpora: the same results, sooner.
import { existsSync, readFileSync } from "node:fs";
import type { Tree } from "web-tree-sitter";
import { languages } from "#languages";
import { Engine } from "../../src/core/language/engine.ts";
import { decode } from "../../src/core/text/decode.ts";
import { readAsset } from "../../src/host/read-asset.ts";
import { seeded } from "../../test/support/random.ts";
import { listFiles } from "../accuracy/list-files.ts";
import type { Reference } from "../accuracy/reference.ts";
import { fromRoot } from "../build/root.ts";
import { installCorpus } from "../corpus/install.ts";
import { bothSides, damaged, firstDifference, parseWith, type Side } from "../grammar/compare-runtimes.ts";
import { cpuMs } from "./support/cpu.ts";
import { demand, printHeader, printRow, rounded } from "./support/figures.ts";

const timedCharacters = 500_000;
const comparedCharacters = 30_000;
const maxFileLength = 50_000;

/** Files chosen at random, up to a total length. */
function sample(files: string[], length: number, below: (limit: number) => number): string[] {
  const texts: string[] = [];
  for (let left = length, rest = [...files]; left > 0 && rest.length > 0; ) {
    const { text } = decode(readFileSync(rest.splice(below(rest.length), 1)[0] as string));
    if (text.length > maxFileLength) continue;
    texts.push(text);
    left -= text.length;
  }
  return texts;
}

function time(side: Side, texts: string[]): [parseMs: number, queryMs: number] {
  const parseMs = cpuMs(() => {
    for (const text of texts) parseWith(side, text)?.delete();
  });
  const trees = texts.flatMap((text): Tree | [] => parseWith(side, text) ?? []);
  const queryMs = cpuMs(() => {
    for (const tree of trees) side.queries[0]?.matches(tree.rootNode);
  });
  for (const tree of trees) tree.delete();
  return [parseMs, queryMs];
}

export async function run(ids: string[] = languages.map(({ id }) => id), compared = comparedCharacters): Promise<void> {
  const engine = await Engine.create(readAsset);
  printHeader("language", "parse, MB/s", "times as fast", "segment rules, MB/s", "times as fast");
  for (const id of ids) {
    const path = fromRoot("scripts", "accuracy", "languages", `${id}.ts`);
    if (!existsSync(path)) continue;
    const { corpora, extensions }: Reference = (await import(path)).reference;
    const files = corpora.flatMap((corpus) => listFiles(installCorpus(corpus), id, extensions));
    const sides = bothSides(engine.grammar(id));
    const { below } = seeded(1);
    for (const text of sample(files, compared, below)) {
      const difference = firstDifference(sides, [text, damaged(text, below)]);
      demand(difference === undefined, `${id}: ${difference}`);
    }
    const texts = sample(files, timedCharacters, seeded(2).below);
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    const [ours, theirs] = [time(sides[0], texts), time(sides[1], texts)];
    const cells = ours.flatMap((ms, index) => [length / 1000 / ms, (theirs[index] as number) / ms]);
    printRow(id, ...cells.map(rounded));
  }
}
