import type { Tree } from "web-tree-sitter";
import { faultyLines, overlapping } from "../../src/core/language/hook-kit/faulty-lines.ts";
import { overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { simplificationsOf } from "./scanner/commands.ts";

/**
 * The grammar misreads many patterns, expansions and here-documents. This respells those on the lines that have
 * faults, and then, since a fault may show far from its cause, all. Commands, variables and blocks stay.
 */
export function* repair(text: string, tree: Tree): Iterable<string> {
  const all = simplificationsOf(text);
  for (const chosen of [overlapping(all, faultyLines(text, tree)), all]) {
    yield overwrite(
      text,
      chosen.flatMap(({ changes }) => changes),
    );
  }
}
