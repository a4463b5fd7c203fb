import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";

const patterns = new Set(["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"]);
const notBases = new Set(["keyword_argument", "dictionary_splat", "list_splat"]);

export function refine(definition: DefinitionNode): boolean {
  if (definition.type === "class") definition.extends = firstBase(definition.node);
  return definition.type !== "global" || refineVariable(definition);
}

/** The first base of a class, without its type arguments. */
function firstBase(node: Node): string | undefined {
  const bases = node.childForFieldName("superclasses")?.namedChildren ?? [];
  const base = bases.find((child) => !child.isExtra && !notBases.has(child.type));
  return (base?.type === "subscript" ? base.childForFieldName("value") : base)?.text;
}

/** Each name of `a, b = c = value` spans the whole statement. */
function refineVariable(definition: DefinitionNode): boolean {
  let statement: Node | null = definition.node;
  while (statement && patterns.has(statement.type)) statement = statement.parent;
  if (statement?.type === "type_alias_statement") return true;
  if (statement?.type !== "assignment") return false;
  if (definition.start >= (statement.childForFieldName("left")?.endIndex ?? 0)) return false;
  for (let outer = statement.parent; outer?.type === "assignment"; outer = outer.parent) statement = outer;
  definition.start = statement.startIndex;
  definition.end = statement.endIndex;
  if (/^[_\d]*\p{Lu}[\p{Lu}\d_]*$/u.test(definition.name)) definition.type = "constant";
  return true;
}
