import type { Node } from "web-tree-sitter";
import type { Definition } from "../../src/core/segments/definition.ts";
import { refine as refineAsC } from "../c/refine.ts";

const wrappers = new Set(["template_declaration", "friend_declaration"]);

/** Adds to C's rules: template headers, bases, constructors, and members defined outside their class. */
export function refine(definition: Definition): boolean {
  if (!refineAsC(definition)) return false;
  const { node, nameNode, type } = definition;
  if (type.startsWith("macro")) return true;
  for (let outer = node.parent; outer && wrappers.has(outer.type); outer = outer.parent) {
    definition.start = outer.startIndex;
    if (definition.header) definition.header.start = outer.startIndex;
  }
  if (nameNode?.type === "operator_cast") definition.name = definition.name.replace(/\s*\(.*/s, "");
  if (type === "class" || type === "struct") definition.extends = firstBase(node)?.text;
  if (type === "function") refineFunction(definition);
  return true;
}

function refineFunction(definition: Definition): void {
  const { node, name, owner } = definition;
  if (owner) definition.type = "method";
  if (node.childForFieldName("type")) return;
  if (!name.startsWith("~") && !name.startsWith("operator") && (owner || node.parent?.type !== "translation_unit")) {
    definition.type = "constructor";
  }
}

function firstBase(node: Node): Node | undefined {
  const bases = node.namedChildren.find(({ type }) => type === "base_class_clause");
  return bases?.namedChildren.find(({ type }) => /identifier$|^template_type$/.test(type));
}
