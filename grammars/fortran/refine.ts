import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";

/** Tells constants from variables, and procedures from their interfaces. */
export function refine(definition: DefinitionNode, captures: ReadonlyMap<string, Node>): boolean {
  const { node, nameNode, type } = definition;
  const header = captures.get("header");
  if (header && definition.header) definition.header.text = headerText(header);
  if (type === "derived_type") definition.extends = header?.childForFieldName("base")?.firstNamedChild?.text;
  if ((type === "subroutine" || type === "function") && isInInterface(node)) definition.type = "interface";
  if (node.type !== "variable_declaration") return true;
  if (nameNode?.type === "sized_declarator" && nameNode.firstChild) {
    definition.nameNode = nameNode.firstChild;
    definition.name = nameNode.firstChild.text;
  }
  return isParameter(node);
}

/** A statement without its continuation marks and comments. A repair spells an alternate return's `*` as `_`. */
function headerText({ text }: Node): string {
  return text.replace(/&\s*(?:!.*\s*)*&?|!.*|;$/g, " ").replace(/\b_\b/g, "*");
}

function isInInterface(procedure: Node): boolean {
  let outer = procedure.parent;
  while (outer?.type.startsWith("preproc_")) outer = outer.parent;
  return outer?.type === "interface";
}

function isParameter(declaration: Node): boolean {
  for (let part = declaration.childForFieldName("attribute"); part; part = part.nextNamedSibling) {
    if (part.type === "type_qualifier" && part.text.toLowerCase() === "parameter") return true;
    if (part.type.endsWith("declarator")) break;
  }
  return false;
}
