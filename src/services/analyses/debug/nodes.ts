// Between a worker's nodes and the plain data that stands for them.
import type { Node, Tree, TreeCursor } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../../core/budget.ts";
import { LoraxError } from "../../../core/errors.ts";
import type { DebugNode, NodeKey } from "../../debug/model.ts";

export function describeNode(node: Node, field?: string | null): DebugNode {
  return {
    type: node.type,
    start: node.startIndex,
    end: node.endIndex,
    size: node.descendantCount,
    named: node.isNamed,
    missing: node.isMissing,
    childCount: node.childCount,
    field: field ?? undefined,
  };
}

export function describeCurrent(cursor: TreeCursor): DebugNode {
  return describeNode(cursor.currentNode, cursor.currentFieldName);
}

/** Lends `use` a cursor that has come down from the root to a node. Without a key, it stays at the root. */
export function atNode<Result>(
  tree: Tree,
  key: NodeKey | undefined,
  budget: Budget,
  use: (cursor: TreeCursor) => Result,
): Result {
  const cursor = tree.walk();
  try {
    if (key) seek(cursor, key, budget);
    return use(cursor);
  } finally {
    cursor.delete();
  }
}

/** A node without width can lie in either of two neighbours, so the search must be able to come back up. */
function seek(cursor: TreeCursor, key: NodeKey, budget: Budget): void {
  for (;;) {
    checkBudget(budget);
    const { startIndex, endIndex } = cursor;
    const hasSpan = startIndex === key.start && endIndex === key.end;
    if (hasSpan && cursor.nodeType === key.type && cursor.currentNode.descendantCount === key.size) return;
    if (startIndex <= key.start && key.end <= endIndex && cursor.gotoFirstChild()) continue;
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) throw new LoraxError("Internal", `The tree has no ${key.type} at ${key.start}`);
    }
  }
}

/** The cursor's node and then its ancestors, innermost first. */
export function lineageOf(cursor: TreeCursor): DebugNode[] {
  const lineage = [describeCurrent(cursor)];
  while (cursor.gotoParent()) lineage.push(describeCurrent(cursor));
  return lineage;
}
