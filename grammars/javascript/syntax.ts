import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { codeEnd } from "../../src/core/facts/extent.ts";

export const functionValues = new Set(["arrow_function", "function_expression", "generator_function"]);

/** Nodes that have the value of the expression inside them. */
export const transparent = new Set([
  "parenthesized_expression",
  "as_expression",
  "satisfies_expression",
  "non_null_expression",
  "type_assertion",
]);

/** The named children of a node, without comments. */
export function codeChildren(node: Node): Node[] {
  return node.namedChildren.filter((child) => !child.isExtra);
}

/** A name as written, but without the quotes of `"a-b"() {}`. */
export function nameText(name: Node): string {
  return name.type === "string" ? name.text.slice(1, -1) : name.text;
}

export function setName(definition: DefinitionNode, name: Node): void {
  definition.name = nameText(name);
  definition.nameNode = name;
}

/** A declaration with the `export` and `declare` before it. */
export interface Statement {
  node: Node;
  holder: Node | null;
  exported: boolean;
}

export function statementOf(declaration: Node): Statement {
  let node = declaration;
  let holder = node.parent;
  while (holder?.type === "export_statement" || holder?.type === "ambient_declaration") {
    node = holder;
    holder = node.parent;
  }
  return { node, holder, exported: node.type === "export_statement" };
}

/** Extends a definition over a node that holds it. */
export function cover(definition: DefinitionNode, outer: Node, text: string): void {
  definition.start = Math.min(definition.start, outer.startIndex);
  const end = outer.endIndex;
  if (end > definition.end) definition.end = text.charAt(end - 1) === ";" ? end : codeEnd(outer, text);
}

/** Extends a definition over one item of a statement's list. The first has the keywords, the last the semicolon. */
export function coverItem(definition: DefinitionNode, item: Node, list: Node, statement: Node, text: string): void {
  if (list.namedChildCount === 1) {
    cover(definition, statement, text);
    return;
  }
  let first = list.firstNamedChild;
  while (first && first.type !== item.type) first = first.nextNamedSibling;
  let last = list.lastNamedChild;
  while (last && last.type !== item.type) last = last.previousNamedSibling;
  cover(definition, item, text);
  if (first?.id === item.id) definition.start = statement.startIndex;
  if (last?.id === item.id) definition.end = codeEnd(statement, text);
}
