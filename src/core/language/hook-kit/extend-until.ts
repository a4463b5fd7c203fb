import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../facts/definition-node.ts";

/** Extends a definition that has no body node, as `package Foo;`, over its siblings up to the one that ends it. */
export function extendUntil(definition: DefinitionNode, ends: (sibling: Node) => boolean): void {
  // A cursor, because each `nextSibling` would pass all of a run of comments again.
  const cursor = definition.node.parent?.walk();
  if (!cursor) return;
  const { startIndex, endIndex } = definition.node;
  cursor.gotoFirstChildForIndex(startIndex);
  while (cursor.gotoNextSibling()) {
    const next = cursor.currentNode;
    if (!next.isNamed || next.startIndex < endIndex) continue;
    if (ends(next)) break;
    if (!/comment|^pod$/.test(next.type)) definition.end = next.endIndex;
  }
  cursor.delete();
}
