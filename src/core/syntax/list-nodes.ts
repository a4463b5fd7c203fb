import { type Budget, checkBudget } from "../budget.ts";
import type { TreeNode } from "../model.ts";
import { isFiller } from "./hidden/changes.ts";
import type { ParsedSource } from "./parse.ts";

export interface ListOptions {
  /** Also list keywords and punctuation. */
  anonymous?: boolean;
  /** The root has depth 0. */
  maxDepth?: number;
  /** Only the nodes that touch these lines, which count from 1. */
  startLine?: number;
  endLine?: number;
  includeText: boolean;
  maxNodes: number;
  budget: Budget;
}

/** A tree's nodes in source order, without a repair's filler, or nothing if there are more than `maxNodes`. */
export function listNodes(parsed: ParsedSource, options: ListOptions): TreeNode[] | undefined {
  const { tree, text, lines } = parsed;
  const { anonymous, maxDepth = Number.POSITIVE_INFINITY, startLine = 1, endLine = lines.count } = options;
  const from = lines.startOf(startLine - 1);
  const to = lines.endOf(endLine - 1);
  const nodes: TreeNode[] = [];
  const cursor = tree.walk();
  try {
    for (let depth = 0; depth >= 0; ) {
      checkBudget(options.budget);
      const { startIndex, endIndex, nodeIsNamed: named, nodeIsMissing: missing } = cursor;
      const inRange = depth === 0 || (startIndex <= to && (endIndex > from || startIndex === from));
      const currentNode = inRange && (named || anonymous || missing) ? cursor.currentNode : undefined;
      const isMadeUp = currentNode !== undefined && isFiller(parsed, currentNode);
      // Filler stays, with no text, where it holds an error.
      const isLeftOut = isMadeUp && !currentNode.hasError;
      if (currentNode && !isLeftOut) {
        if (nodes.length >= options.maxNodes) return undefined;
        const isLeaf = (anonymous ? currentNode.childCount : currentNode.namedChildCount) === 0;
        nodes.push({
          type: cursor.nodeType,
          depth,
          field: cursor.currentFieldName ?? undefined,
          named,
          missing: missing || undefined,
          text: isLeaf && options.includeText && !isMadeUp ? text.slice(startIndex, endIndex) : undefined,
          ...lines.extentOf({ startIndex, endIndex }),
        });
      }
      if (inRange && !isLeftOut && depth < maxDepth && cursor.gotoFirstChild()) depth++;
      else while (depth >= 0 && !cursor.gotoNextSibling()) depth = cursor.gotoParent() ? depth - 1 : -1;
    }
    return nodes;
  } finally {
    cursor.delete();
  }
}
