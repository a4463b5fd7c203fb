import type { Node } from "web-tree-sitter";
import type { Definition } from "../../src/core/segments/definition.ts";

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

export function setName(definition: Definition, name: Node): void {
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

/** Where a statement's code ends. One that needs no semicolon runs on over the comments after it. */
export function endOf(node: Node): number {
  let last = node;
  for (let child = last.lastChild; child; child = last.lastChild) {
    while (child?.isExtra && !child.isError) child = child.previousSibling;
    if (!child) break;
    last = child;
  }
  return last.endIndex;
}

/** Extends a definition over the node that holds it. */
export function cover(definition: Definition, outer: Node): void {
  definition.start = Math.min(definition.start, outer.startIndex);
  if (outer.endIndex > definition.node.endIndex) definition.end = endOf(outer);
}

/** Extends a definition over one item of a statement's list. The first has the keywords, the last the semicolon. */
export function coverItem(definition: Definition, item: Node, list: Node, statement: Node): void {
  let first = list.firstNamedChild;
  while (first && first.type !== item.type) first = first.nextNamedSibling;
  let last = list.lastNamedChild;
  while (last && last.type !== item.type) last = last.previousNamedSibling;
  cover(definition, item);
  if (first?.id === item.id) definition.start = statement.startIndex;
  if (last?.id === item.id) definition.end = endOf(statement);
}
