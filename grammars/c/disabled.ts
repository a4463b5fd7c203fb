import type { Node, Tree } from "web-tree-sitter";
import type { Span } from "../../src/core/text/blank.ts";
import { lastAtMost } from "../../src/core/text/last-at-most.ts";
import { isDisabled } from "./scanner/conditionals.ts";

const known = new WeakMap<Tree, { starts: number[]; ends: number[] }>();

/** Whether a node is under `#if 0`. Queries see such code, but it defines nothing. */
export function isInDisabledBranch({ tree, startIndex }: Node, text: string): boolean {
  let branches = known.get(tree);
  if (!branches) {
    const spans = disabledBranches(tree, text);
    branches = { starts: spans.map(({ start }) => start), ends: spans.map(({ end }) => end) };
    known.set(tree, branches);
  }
  return startIndex < (branches.ends[lastAtMost(branches.starts, startIndex)] ?? 0);
}

/** The outermost branches of `#if 0`, in order. */
function disabledBranches(tree: Tree, text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: keyword } of text.matchAll(/#[ \t]*if(?=[ \t(]+0)/g)) {
    if (index < (spans.at(-1)?.end ?? 0) || !isDisabled(text, { name: "if", nameEnd: index + keyword.length }))
      continue;
    const conditional = tree.rootNode.namedDescendantForIndex(index, index + 1);
    if (conditional?.type !== "preproc_if") continue;
    spans.push({ start: index, end: conditional.childForFieldName("alternative")?.startIndex ?? conditional.endIndex });
  }
  return spans;
}
