import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    definition.nameNode = captures.get("label") ?? captures.get("tag");
    definition.name = unquote(definition.nameNode?.text ?? "");
    return true;
  },
};
