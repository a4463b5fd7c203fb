import { skipAnnotations } from "../../src/core/language/hook-kit/skip-annotations.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    skipAnnotations(definition);
    const first = definition.node.firstChild;
    const modifiers = first?.type === "modifiers" ? first.children.map(({ type }) => type) : [];
    if (definition.type === "field" && modifiers.includes("static") && modifiers.includes("final")) {
      definition.type = "constant";
    }
    return true;
  },
};
