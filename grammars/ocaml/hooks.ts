import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const keywords = new Set(["let", "and", "rec", "nonrec", "type", "module", "class"]);

export const hooks: LanguageHooks = {
  refine(definition) {
    // The keywords before a binding are its siblings.
    if (!definition.node.type.endsWith("_binding")) return true;
    for (let word = definition.node.previousSibling; word && keywords.has(word.type); word = word.previousSibling) {
      definition.start = word.startIndex;
    }
    if (definition.header) definition.header.start = definition.start;
    return true;
  },
};
