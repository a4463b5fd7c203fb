import { unquoteName } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { isTemplate, withoutRivals } from "./templates.ts";

export const hooks: LanguageHooks = {
  *repair(text) {
    if (isTemplate(text)) yield* withoutRivals(text);
  },
  // With a bad line in it, a template is as damaged after its repair as before, so that was not kept.
  confine(text, tree) {
    const [plain = text] = isTemplate(text) ? withoutRivals(text) : [];
    return plain === text ? confine(text, tree) : plain;
  },
  confineRounds: 10,
  // To YAML, `a: {{ .b }}` has a mapping as a key.
  refine: (definition) => !definition.name.startsWith("{") && unquoteName(definition),
};
