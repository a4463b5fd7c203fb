import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../facts/definition-node.ts";

/** Extends a definition that has no body node, as `package Foo;`, over its siblings up to the one that ends it. */
export function extendUntil(definition: DefinitionNode, ends: (sibling: Node) => boolean): void {
  for (let next = definition.node.nextNamedSibling; next && !ends(next); next = next.nextNamedSibling) {
    if (!/comment|^pod$/.test(next.type)) definition.end = next.endIndex;
  }
}
