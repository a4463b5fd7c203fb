import { extendUntil } from "../../src/core/language/hook-kit/extend-until.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  openEnded: /\bnamespace\s/gi,
  refine(definition) {
    if (definition.type === "namespace" && !definition.node.childForFieldName("body")) {
      extendUntil(definition, ({ type }) => type === "namespace_definition");
    }
    return true;
  },
};
