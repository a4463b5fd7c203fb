import type { Node, Query, Tree } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import type { MatchedNode } from "../../search/query/predicates.ts";
import { runProgram } from "../../search/query/run-program.ts";

/** The query cursor is quadratic in a tree's depth, so a deeper tree is matched in layers of this many levels. */
const layerDepth = 500;

/** Hands every match of a query to `visit`, in no set order, however deep the tree is. */
export function matchAllDepths(
  query: Query,
  tree: Tree,
  budget: Budget,
  visit: (pattern: number, captures: MatchedNode[]) => void,
): void {
  const program = { query, captureNames: new Map(query.captureNames.map((name) => [name, name])), release() {} };
  const roots = [tree.rootNode];
  for (let root = roots.pop(); root; root = roots.pop()) {
    runProgram(program, root, { maxStartDepth: layerDepth - 1 }, budget, visit);
    if (root.descendantCount > layerDepth) addNextLayer(root, roots, budget);
  }
}

function addNextLayer(root: Node, roots: Node[], budget: Budget): void {
  const cursor = root.walk();
  try {
    for (let depth = 0; ; ) {
      const node = cursor.currentNode;
      if (depth === layerDepth) roots.push(node);
      // Only a node with many descendants can reach the next layer, so few are entered.
      else if (depth + node.descendantCount > layerDepth && cursor.gotoFirstChild()) {
        checkBudget(budget);
        depth++;
        continue;
      }
      while (depth > 0 && !cursor.gotoNextSibling()) {
        cursor.gotoParent();
        depth--;
      }
      if (depth === 0) return;
    }
  } finally {
    cursor.delete();
  }
}
