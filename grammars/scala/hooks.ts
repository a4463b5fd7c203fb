import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    const { node } = definition;
    definition.extends = node.childForFieldName("extend")?.childForFieldName("type")?.text;
    return true;
  },
};
