import type { Tree } from "web-tree-sitter";
import { type Budget, checkBudget } from "../budget.ts";
import type { Span } from "../text/blank.ts";

/** The outermost nodes that lie more than `limit` levels below the root. */
export function nodesDeeperThan(limit: number, tree: Tree, budget: Budget): Span[] {
  const spans: Span[] = [];
  if (tree.rootNode.descendantCount <= limit) return spans;
  const cursor = tree.walk();
  try {
    for (let depth = 0; ; ) {
      checkBudget(budget);
      if (depth > limit) spans.push({ start: cursor.startIndex, end: cursor.endIndex });
      // Only a node with very many descendants can reach the limit, so few are entered.
      else if (depth + cursor.currentNode.descendantCount > limit && cursor.gotoFirstChild()) {
        depth++;
        continue;
      }
      while (depth > 0 && !cursor.gotoNextSibling()) {
        cursor.gotoParent();
        depth--;
      }
      if (depth === 0) return spans;
    }
  } finally {
    cursor.delete();
  }
}
