import type { Node } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

function attributeValue(tag: Node, name: string): Node | undefined {
  const attribute = tag.namedChildren.find(
    (child) => child.type === "attribute" && child.firstChild?.text.toLowerCase() === name,
  );
  return attribute?.descendantsOfType("attribute_value")[0];
}

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    const tag = captures.get("header");
    if (definition.type === "element" || !tag) return true;
    definition.nameNode = attributeValue(tag, "id") ?? attributeValue(tag, "src");
    definition.name = definition.nameNode?.text ?? definition.name;
    return true;
  },
};
