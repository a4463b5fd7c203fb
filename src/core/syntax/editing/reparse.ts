import type { Tree } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { Grammar } from "../../language/grammar.ts";
import { type Parsed, parseOnce } from "../parse.ts";
import { type Difference, differences, treeEdits } from "./text-edits.ts";

/** Each edit walks down the tree, which may be deep. */
const maxEdits = 1000;
/** However small an edit is, about this many characters around it are parsed again. */
const costPerEdit = 200;

/** Parses a text with the help of the known tree whose text is most like it. */
export function reparse(grammar: Grammar, text: string, budget: Budget, known: readonly Parsed[]): Parsed {
  const { base, found } = known
    .map((base) => ({ base, found: differences(base.repaired, text) }))
    .reduce((a, b) => (costOf(b.found) < costOf(a.found) ? b : a));
  if (found.length > maxEdits) return parseOnce(grammar, text, budget);
  const edited = editedCopy(base, text, found);
  try {
    return parseOnce(grammar, text, budget, edited);
  } finally {
    edited.delete();
  }
}

/** A copy of a tree, edited to fit a text that differs from its own in these places. */
export function editedCopy({ tree, repaired }: Parsed, text: string, found: readonly Difference[]): Tree {
  const copy = tree.copy();
  for (const edit of treeEdits(repaired, text, found)) copy.edit(edit);
  return copy;
}

function costOf(found: readonly Difference[]): number {
  return found.reduce((total, { start, newEnd }) => total + costPerEdit + newEnd - start, 0);
}
