import type { Tree } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import { nodesDeeperThan } from "../../syntax/too-deep.ts";

/** The query cursor counts depth in 16 bits, and past that it drops matches. */
export const maxQueryDepth = 60_000;

const shallowTrees = new WeakSet<Tree>();

/** Refuses a tree that is too deep to query. */
export function checkDepth(tree: Tree, budget: Budget): void {
  if (!shallowTrees.has(tree) && nodesDeeperThan(maxQueryDepth, tree, budget).length > 0) {
    const message = `The file nests more than ${maxQueryDepth} levels deep, which is too deep to query`;
    throw new LoraxError("FileTooLarge", message, { hint: "This limit is tree-sitter's own, and cannot be raised." });
  }
  shallowTrees.add(tree);
}
