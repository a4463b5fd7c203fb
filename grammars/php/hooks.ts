import type { LanguageHooks } from "../../src/core/language.ts";
import { extendUntil } from "../extend-until.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    if (definition.type === "namespace" && !definition.node.childForFieldName("body")) {
      extendUntil(definition, ({ type }) => type === "namespace_definition");
    }
    return true;
  },
};
