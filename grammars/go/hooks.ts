import type { Node } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

/** The interface that another embeds as its first member. */
function baseOf(members: Node | undefined): string | undefined {
  const first = members?.namedChildren.find(({ type }) => type !== "comment");
  const types = first?.type === "type_elem" ? first.namedChildren.filter(({ type }) => type !== "comment") : [];
  return types.length === 1 && /^(?:type_identifier|qualified_type)$/.test(types[0]?.type ?? "")
    ? types[0]?.text
    : undefined;
}

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    definition.owner = captures.get("receiver")?.descendantsOfType("type_identifier")[0]?.text;
    definition.extends = baseOf(captures.get("members"));
    definition.exported = /^\p{Lu}/u.test(definition.name);
    return definition.name !== "_";
  },
};
