import type { DefinitionNode } from "../../facts/definition-node.ts";

/** Starts the signature after the annotations, in grammars that keep those inside a `modifiers` node. */
export function skipAnnotations({ node, header }: DefinitionNode): void {
  const modifiers = node.firstChild;
  if (!header || modifiers?.type !== "modifiers") return;
  const first = modifiers.children.find(({ type }) => !/annotation|attribute|comment/.test(type));
  header.start = (first ?? modifiers.nextSibling ?? modifiers).startIndex;
}
