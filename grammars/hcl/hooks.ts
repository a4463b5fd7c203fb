import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    if (definition.type !== "block") return true;
    const words = definition.node.namedChildren.filter(({ type }) => type === "identifier" || type === "string_lit");
    definition.name = words.map(({ text }) => unquote(text)).join(".");
    return true;
  },
};
