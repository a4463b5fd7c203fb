import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";

/** Reads an item's name and visibility. An `impl` is named after its type, and extends its trait. */
export function refine(definition: DefinitionNode): boolean {
  const { node, type } = definition;
  const nameNode = type === "impl" ? bareType(node.childForFieldName("type")) : node.childForFieldName("name");
  definition.nameNode = nameNode ?? undefined;
  definition.name = nameNode?.text ?? "";
  definition.exported = type === "macro" ? isExportedMacro(node) : isPublic(node);
  if (type === "impl") definition.extends = implementedTrait(node);
  if (type === "trait") definition.extends = firstSupertrait(node);
  if (node.type === "function_signature_item") definition.header = { start: node.startIndex, end: node.endIndex };
  if (type === "struct" && node.lastChild?.type === ";")
    definition.header = { start: node.startIndex, end: node.endIndex };
  return true;
}

/** `Foo` in `&'a mut path::Foo<T>`. A type with no such name, as a tuple, stays whole. */
function bareType(type: Node | null): Node | null {
  for (let inner = type; inner; ) {
    const field = innerTypeFields.get(inner.type);
    if (!field) return inner;
    inner = inner.childForFieldName(field);
  }
  return type;
}

const innerTypeFields = new Map([
  ["reference_type", "type"],
  ["pointer_type", "type"],
  ["generic_type", "type"],
  ["dynamic_type", "trait"],
  ["scoped_type_identifier", "name"],
]);

/** `pub(crate)` and its like export nothing. */
function isPublic({ firstChild }: Node): boolean {
  return firstChild?.type === "visibility_modifier" && firstChild.text === "pub";
}

function isExportedMacro(node: Node): boolean {
  for (let before = node.previousSibling; before; before = before.previousSibling) {
    if (before.isExtra) continue;
    if (before.type !== "attribute_item") break;
    if (/^#\[\s*macro_export\b/.test(before.text)) return true;
  }
  return false;
}

function implementedTrait(impl: Node): string | undefined {
  const trait = impl.childForFieldName("trait");
  return trait?.previousSibling?.type === "!" ? `!${trait.text}` : trait?.text;
}

function firstSupertrait(trait: Node): string | undefined {
  const bounds = trait.childForFieldName("bounds")?.namedChildren;
  return bounds?.find((bound) => !bound.isExtra && bound.type !== "lifetime")?.text;
}
