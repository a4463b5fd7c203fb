import type { Node } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

/** The name in `add(a, b) when guard`, `limit` or `a <|> b`. */
function nameIn(head: Node): Node | null {
  const guarded = head.childForFieldName("operator")?.type === "when" ? head.childForFieldName("left") : head;
  if (guarded?.type === "identifier") return guarded;
  return guarded?.childForFieldName("target") ?? guarded?.childForFieldName("operator") ?? null;
}

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    const head = captures.get("head");
    if (!head) return true;
    definition.nameNode = nameIn(head) ?? undefined;
    definition.name = definition.nameNode?.text ?? "";
    definition.exported = !captures.get("keyword")?.text.endsWith("p");
    return true;
  },
};
