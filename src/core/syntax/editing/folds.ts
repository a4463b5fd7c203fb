import type { Node } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import type { Span } from "../../text/blank.ts";
import type { ParsedSource } from "../parse.ts";

/** Rows from 0. The first stays visible. */
export interface Fold {
  startRow: number;
  endRow: number;
  comment: boolean;
}

/** What can be folded, in order: definitions, other nodes of several lines, and runs of comments. One for a row. */
export function foldsOf(parsed: ParsedSource, definitions: readonly Span[], budget: Budget): Fold[] {
  const { tree, text, lines } = parsed;
  const folds = new Map<number, Fold>();
  const add = ({ start, end }: Span, comment: boolean): void => {
    const startRow = lines.rowOf(start);
    while (end > start && /\s/.test(text[end - 1] ?? "")) end--;
    const lastRow = lines.rowOf(end);
    // A line of closing brackets stays visible: the next fold may begin on it.
    const closes =
      !comment && end - lines.startOf(lastRow) < 500 && closers.test(text.slice(lines.startOf(lastRow), end));
    const endRow = closes ? lastRow - 1 : lastRow;
    if (endRow > (folds.get(startRow)?.endRow ?? startRow)) folds.set(startRow, { startRow, endRow, comment });
  };
  const spansRows = (node: Node): boolean => lines.rowOf(node.endIndex) > lines.rowOf(node.startIndex);

  for (const definition of definitions) add(definition, false);
  const pending = [tree.rootNode];
  for (let node = pending.pop(); node; node = pending.pop()) {
    checkBudget(budget);
    const children = node.namedChildren;
    const isPlain = node.id === tree.rootNode.id || node.isError || isBareList(parsed, node, children);
    if (!isPlain) add({ start: node.startIndex, end: node.endIndex }, false);
    for (const run of commentRuns(parsed, children)) add(run, true);
    for (const child of children) if (spansRows(child) && !isComment(child)) pending.push(child);
  }
  return nested([...folds.values()].sort((a, b) => a.startRow - b.startRow));
}

/** Editors drop a fold that reaches out of the one in which it begins, so it is cut short. */
function nested(folds: Fold[]): Fold[] {
  const around: Fold[] = [];
  for (const fold of folds) {
    while ((around.at(-1)?.endRow ?? Infinity) < fold.startRow) around.pop();
    fold.endRow = Math.min(fold.endRow, around.at(-1)?.endRow ?? Infinity);
    around.push(fold);
  }
  return folds.filter(({ startRow, endRow }) => endRow > startRow);
}

const closers = /^[\s)\]};,]+$/;

function isComment(node: Node): boolean {
  return node.type.includes("comment");
}

/** Whether a node is only items below each other, as a Python block is. Its first item is no heading for the rest. */
function isBareList({ lines }: ParsedSource, node: Node, children: readonly Node[]): boolean {
  if (children[0]?.startIndex !== node.startIndex) return false;
  const { row, column } = lines.positionOf(node.startIndex);
  const below = children.find(({ startIndex }) => lines.rowOf(startIndex) > row);
  return below !== undefined && lines.positionOf(below.startIndex).column <= column && !/clause|else/.test(below.type);
}

/** Comments that begin in one column of successive lines are one run. */
function commentRuns({ lines }: ParsedSource, siblings: readonly Node[]): Span[] {
  const runs: Span[] = [];
  for (const { startIndex, endIndex } of siblings.filter(isComment)) {
    const last = runs.at(-1);
    const { row, column } = lines.positionOf(startIndex);
    const follows = last && lines.rowOf(last.end - 1) === row - 1 && lines.positionOf(last.start).column === column;
    if (follows) last.end = endIndex;
    else runs.push({ start: startIndex, end: endIndex });
  }
  return runs;
}
