import { extendUntil } from "../../src/core/language/hook-kit/extend-until.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const scopes = new Set(["package_statement", "class_statement"]);

export const hooks: LanguageHooks = {
  openEnded: /\b(?:package|class)\s/g,
  /** The grammar takes `true` and `false` for literals, but they are subroutines, and may be called as such. */
  *repair(text) {
    yield text.replace(/\b(?:true|false)(?=\s{0,80}\()/g, (word) => `_${word.slice(1)}`);
  },
  refine(definition) {
    const { node } = definition;
    if (scopes.has(node.type) && !node.namedChildren.some(({ type }) => type === "block")) {
      extendUntil(definition, ({ type }) => scopes.has(type) || type === "eof_marker" || type === "data_section");
    }
    return true;
  },
};
