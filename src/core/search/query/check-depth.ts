import type { Tree } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";

/** The query cursor counts depth in 16 bits, and past that it drops matches. */
export const maxQueryDepth = 60_000;

const shallowTrees = new WeakSet<Tree>();

/** Refuses a tree that is too deep to query. */
export function checkDepth(tree: Tree, budget: Budget): void {
  if (shallowTrees.has(tree) || tree.rootNode.descendantCount <= maxQueryDepth) return;
  const cursor = tree.walk();
  try {
    for (let depth = 0; ; ) {
      checkBudget(budget);
      if (depth > maxQueryDepth) {
        const message = `The file nests more than ${maxQueryDepth} levels deep, which is too deep to query`;
        throw new LoraxError("FileTooLarge", message, {
          hint: "This limit is tree-sitter's own, and cannot be raised.",
        });
      }
      // Only a node with very many descendants can reach the limit, so few are entered.
      if (depth + cursor.currentNode.descendantCount > maxQueryDepth && cursor.gotoFirstChild()) {
        depth++;
        continue;
      }
      while (depth > 0 && !cursor.gotoNextSibling()) {
        cursor.gotoParent();
        depth--;
      }
      if (depth === 0) break;
    }
  } finally {
    cursor.delete();
  }
  shallowTrees.add(tree);
}
