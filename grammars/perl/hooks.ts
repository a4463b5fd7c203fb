import { extendUntil } from "../../src/core/language/hook-kit/extend-until.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const scopes = new Set(["package_statement", "class_statement"]);

export const hooks: LanguageHooks = {
  openEnded: /\b(?:package|class)\s/g,
  refine(definition) {
    const { node } = definition;
    if (scopes.has(node.type) && !node.namedChildren.some(({ type }) => type === "block")) {
      extendUntil(definition, ({ type }) => scopes.has(type) || type === "eof_marker" || type === "data_section");
    }
    return true;
  },
};
