import type { LanguageHooks } from "../../src/core/language.ts";
import { unquote } from "../unquote.ts";

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    definition.nameNode = captures.get("label") ?? captures.get("tag");
    definition.name = unquote(definition.nameNode?.text ?? "");
    return true;
  },
};
