import { unquoteName } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine: (definition) => definition.nameNode?.type !== "quoted_key" || unquoteName(definition),
};
