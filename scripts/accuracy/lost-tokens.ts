// How often `check` passes broken code: files of the corpus lose one token each, and the oracle says which are broken.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import type { Grammar } from "../../src/core/language/grammar.ts";
import { diagnosticsOf } from "../../src/core/syntax/diagnostics.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { decode } from "../../src/core/text/decode.ts";
import { Lines } from "../../src/core/text/lines.ts";
import { seeded } from "../../test/support/random.ts";
import type { Verdict } from "./reference.ts";

const fileCount = 2000;
const maxFileBytes = 20_000;

/** A word, a string on one line, a long operator, or any other sign. It owes nothing to the grammars. */
const token = /[$@]?\w+|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[-+*/%<>=!&|:?.]{2,3}|\S/g;

export interface Damaged {
  file: string;
  text: string;
  /** The token that it lost, and where. */
  lost: string;
  line: number;
}

export interface BrokenCode {
  /** Damaged files that the oracle rejects. */
  rejected: number;
  /** Those of them in which `check` finds no error. */
  passed: number;
}

/** Copies of files chosen at random, each without one token. Comments are left alone, since their words break nothing. */
export function damage(grammar: Grammar, files: readonly string[], count: number, seed: number): Damaged[] {
  const { pick } = seeded(seed);
  const chosen = Array.from({ length: count }, () => pick(files));
  return [...new Set(chosen)].flatMap((file) => {
    const { text } = decode(readFileSync(file));
    const { tree } = parseSource(grammar, { text, file });
    const tokens = [...text.matchAll(token)].filter(
      ({ index }) => !tree.rootNode.descendantForIndex(index, index + 1)?.type.includes("comment"),
    );
    tree.delete();
    const lines = new Lines(text);
    const copies = tokens.length > 0 ? chosen.filter((other) => other === file) : [];
    return copies.map((): Damaged => {
      const { 0: lost, index } = pick(tokens);
      return { file, text: text.slice(0, index) + text.slice(index + lost.length), lost, line: lines.rowOf(index) + 1 };
    });
  });
}

/** `files` are valid ones. `note` gets a `path:line: what` for each broken file that passes. */
export async function measureBrokenCode(
  grammar: Grammar,
  files: readonly string[],
  ask: (files: string[]) => Promise<Verdict[]>,
  note: (text: string) => void,
): Promise<BrokenCode> {
  const small = files.filter((file) => statSync(file).size <= maxFileBytes);
  const damaged = damage(grammar, small, small.length > 0 ? fileCount : 0, 1);
  const folder = mkdtempSync(join(tmpdir(), "loraxd-damaged-"));
  const paths = damaged.map(({ file, text }, index) => {
    const path = join(folder, `${index}${file.endsWith(".d.ts") ? ".d.ts" : extname(file)}`);
    writeFileSync(path, text);
    return path;
  });
  const verdicts = await ask(paths).finally(() => rmSync(folder, { recursive: true }));
  const rejected = damaged.filter((_, index) => verdicts[index]?.valid === false);
  const passed = rejected.filter((source) => {
    const parsed = parseSource(grammar, source);
    const isClean = diagnosticsOf(parsed).length === 0;
    parsed.tree.delete();
    return isClean;
  });
  for (const { file, line, lost } of passed) note(`${file}:${line}: passed without ${JSON.stringify(lost)}`);
  return { rejected: rejected.length, passed: passed.length };
}
