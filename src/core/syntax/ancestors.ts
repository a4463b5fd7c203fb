import type { Node } from "web-tree-sitter";

/** The nodes that hold a node, from the root down. That is linear; each `parent` would start from the root again. */
export function* ancestorsOf(node: Node): Generator<Node> {
  let outer: Node | null = node.tree.rootNode;
  for (; outer && outer.id !== node.id; outer = outer.childWithDescendant(node)) yield outer;
}
