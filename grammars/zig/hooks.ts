import { unquoteName } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    // A variable in a `comptime` block or a nameless test is local, though no segment lies around it.
    const isVariable = definition.type === "constant" || definition.type === "global";
    return !(isVariable && definition.node.parent?.type === "block") && unquoteName(definition);
  },
};
