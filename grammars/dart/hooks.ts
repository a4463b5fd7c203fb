import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { patterns } from "./chains.ts";

/** The parts of a signature before its parameters. */
function partsBeforeParameters(signature: Node): Node[] {
  const parts = signature.children;
  return parts.slice(
    0,
    parts.findIndex(({ type }) => type === "formal_parameter_list"),
  );
}

function joinBody(definition: DefinitionNode): void {
  const { node } = definition;
  const { parent } = node;
  const outer = parent?.type === "method_signature" || parent?.type === "declaration" ? parent : node;
  definition.header = { start: outer.startIndex, end: node.endIndex };
  let next = outer.nextSibling;
  while (next?.type.includes("comment")) next = next.nextSibling;
  if (next?.type === "function_body") definition.end = next.endIndex;
}

export const hooks: LanguageHooks = {
  patterns,
  // Any function, since its body follows its node.
  openEnded: /[({]/g,
  refine(definition) {
    const { node, type } = definition;
    if (type === "function" || type === "constructor") joinBody(definition);
    if (type === "constructor") {
      // `Cart.empty()` is named `empty`.
      definition.nameNode = partsBeforeParameters(node).findLast((part) => part.type === "identifier");
      definition.name = definition.nameNode?.text ?? "";
    } else if (node.type === "operator_signature") {
      definition.nameNode = partsBeforeParameters(node).at(-1);
      definition.name += definition.nameNode?.text ?? "";
    }
    return true;
  },
};
