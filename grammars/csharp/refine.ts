import type { Node } from "web-tree-sitter";
import type { DefinitionNode, Header } from "../../src/core/facts/definition-node.ts";
import { mask } from "./mask.ts";

const attributes = new Set(["attribute_list", "preproc_if_in_attribute_list"]);
const typesWithBases = new Set(["class", "interface", "struct", "record"]);

/** Reads a declaration's name, modifiers, first base and header. */
export function refine(definition: DefinitionNode, _captures: ReadonlyMap<string, Node>, text: string): boolean {
  const { node, type } = definition;
  let child = node.firstChild;
  while (child && (attributes.has(child.type) || child.isExtra)) child = child.nextSibling;
  const start = (child ?? node).startIndex;
  for (; child && (child.type === "modifier" || child.isExtra); child = child.nextSibling) {
    const modifier = child.text;
    if (modifier === "public") definition.exported = true;
    if (modifier === "const" && type === "field") definition.type = "constant";
  }
  // A half-typed `Cart cart();` is no local function.
  if (type === "function" && node.lastChild?.type === ";" && !/=>|\bextern\b/.test(node.text)) return false;
  trimDirectives(definition);
  if (type === "field") return true;
  name(definition);
  definition.header = headerOf(text, start, headerEnd(node));
  if (typesWithBases.has(type)) definition.extends = firstBase(node);
  if (node.type === "file_scoped_namespace_declaration") definition.end = lastCodeAfter(node).endIndex;
  return true;
}

/** An `#if` around attributes or around a body is in the declaration's node, but its outer lines hold no code. */
function trimDirectives(definition: DefinitionNode): void {
  const { firstChild, lastChild } = definition.node;
  if (firstChild?.type === "preproc_if_in_attribute_list") {
    definition.start = firstChild.descendantsOfType("attribute_list")[0]?.startIndex ?? definition.start;
  }
  for (let branch = lastChild?.type === "preproc_if" ? lastChild : null; branch; ) {
    definition.end = branch.childForFieldName("body")?.endIndex ?? definition.end;
    branch = branch.childForFieldName("alternative");
  }
}

function name(definition: DefinitionNode): void {
  const { node } = definition;
  const field = { operator_declaration: "operator", conversion_operator_declaration: "type" }[node.type];
  const prefix = field ? "operator " : { destructor_declaration: "~" }[node.type];
  const nameNode =
    node.type === "indexer_declaration" ? childOf(node, "this") : node.childForFieldName(field ?? "name");
  definition.nameNode = nameNode ?? undefined;
  definition.name = nameNode?.text ? `${prefix ?? ""}${nameNode.text}` : "";
}

function childOf(node: Node, type: string): Node | undefined {
  return node.children.find((child) => child.type === type);
}

/** A directive, or the spaces that a repair left of one. */
const directiveLine = /\n[ \t]*#|\n {5,}\r?\n/;

/** A header with an `#if` in it is given as it was parsed, without the directives and the rival branches. */
function headerOf(text: string, start: number, end: number): Header {
  const header = text.slice(start, end);
  if (!directiveLine.test(header)) return { start, end };
  return {
    start,
    end,
    text: mask(header).code.replace(/"+/g, (quotes, at: number) => header.slice(at, at + quotes.length)),
  };
}

function headerEnd(node: Node): number {
  const initializer = node.type === "constructor_declaration" ? childOf(node, "constructor_initializer") : undefined;
  const body =
    initializer ??
    node.childForFieldName("body") ??
    node.childForFieldName("accessors") ??
    node.childForFieldName("value");
  if (body) return body.startIndex;
  // An `#if` that holds a body in each branch.
  return node.lastChild?.type === "preproc_if" ? node.lastChild.startIndex : node.endIndex;
}

function firstBase(node: Node): string | undefined {
  const base = childOf(node, "base_list")?.namedChildren.find((child) => !child.isExtra);
  return (base?.type === "primary_constructor_base_type" ? base.firstNamedChild : base)?.text;
}

/** `namespace N;` holds the rest of the file. */
function lastCodeAfter(namespace: Node): Node {
  let last = namespace.tree.rootNode.lastChild;
  while (last?.isExtra && !last.isError) last = last.previousSibling;
  return last ?? namespace;
}
