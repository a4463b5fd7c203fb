import { extendUntil } from "../../src/core/language/hook-kit/extend-until.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  openEnded: /\bfrom\s/gi,
  refine(definition) {
    if (definition.type === "stage") extendUntil(definition, ({ type }) => type === "from_instruction");
    return true;
  },
};
