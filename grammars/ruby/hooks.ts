import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    if (definition.type === "property") definition.name = definition.name.slice(":".length);
    return true;
  },
};
