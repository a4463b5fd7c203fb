import type { Tree } from "web-tree-sitter";
import { faultyLines } from "../../src/core/faulty-lines.ts";
import { lastAtMost } from "../../src/core/last-at-most.ts";
import { overwrite } from "../../src/core/overwrite.ts";
import { simplificationsOf } from "./scanner/commands.ts";

/**
 * The grammar misreads many patterns, expansions and here-documents. This respells those on the lines that have
 * faults, and then, since a fault may show far from its cause, all. Commands, variables and blocks stay.
 */
export function* repair(text: string, tree: Tree): Iterable<string> {
  const all = simplificationsOf(text);
  const lines = faultyLines(text, tree);
  const starts = lines.map(({ start }) => start);
  const faulty = all.filter(({ start, end }) => start <= (lines[lastAtMost(starts, end)]?.end ?? -1));
  for (const chosen of [faulty, all]) {
    yield overwrite(
      text,
      chosen.flatMap(({ changes }) => changes),
    );
  }
}
