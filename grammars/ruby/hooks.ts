import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  // The scanner traps on a heredoc's name that nearly fills 255 bytes, and takes `text<<"a long string"` for one.
  prepare: (text) => text.replace(/<<(?=[-~]?(?:"[^"]{250}|'[^']{250}|`[^`]{250}|\w{250}))/g, ">>"),
  refine(definition) {
    if (definition.type === "property") definition.name = definition.name.slice(":".length);
    return true;
  },
};
