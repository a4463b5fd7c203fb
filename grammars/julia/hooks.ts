import type { Node } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

/** Nodes whose first part holds the name. */
const heads = new Set([
  "where_expression",
  "typed_expression",
  "call_expression",
  "parametrized_type_expression",
  "binary_expression",
]);

function nameIn(head: Node): Node | null {
  let node: Node | null = head;
  while (node && heads.has(node.type)) node = node.firstNamedChild;
  if (node?.type !== "parenthesized_expression") return node;
  // `(+)(a, b)` defines an operator, and `(cart::Cart)(index)` makes a type callable.
  const inner = node.firstNamedChild;
  return inner?.type.endsWith("typed_expression") ? inner.lastNamedChild : inner;
}

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    const head = captures.get("head");
    if (!head) return true;
    if (head.type === "binary_expression") definition.extends = head.lastNamedChild?.text;
    let name = nameIn(head);
    if (name?.type === "field_expression") {
      definition.owner = name.firstNamedChild?.text;
      name = name.lastNamedChild;
    }
    while (name?.type === "quote_expression" || name?.type === "parenthesized_expression") name = name.firstNamedChild;
    definition.nameNode = name ?? undefined;
    definition.name = name?.text ?? "";
    return name?.type !== "argument_list" && name?.type !== "tuple_expression";
  },
};
