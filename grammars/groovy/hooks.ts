import { skipAnnotations } from "../../src/core/language/hook-kit/skip-annotations.ts";
import { unquoteName } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    skipAnnotations(definition);
    return unquoteName(definition);
  },
};
