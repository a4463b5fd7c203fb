import type { Node, Tree } from "web-tree-sitter";

/**
 * The outermost error nodes and missing tokens of a tree, in source order. A node that lacks a token which
 * the grammar hides counts as a fault itself, since nothing inside it shows one.
 */
export function faultsOf(tree: Tree): Node[] {
  const faults: Node[] = [];
  const pending = tree.rootNode.hasError ? [tree.rootNode] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.isError ? [] : node.children.filter((child) => child.hasError || child.isError);
    if (faulty.length === 0) faults.push(node);
    for (const child of faulty.reverse()) pending.push(child);
  }
  return faults;
}
