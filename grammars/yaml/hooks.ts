import { unquoteName } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { isTemplate, withoutRivals } from "./templates.ts";

export const hooks: LanguageHooks = {
  *repair(text) {
    if (isTemplate(text)) yield* withoutRivals(text);
  },
  confine,
  // To YAML, `a: {{ .b }}` has a mapping as a key.
  refine: (definition) => !definition.name.startsWith("{") && unquoteName(definition),
};
