import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    definition.owner = captures.get("receiver")?.descendantsOfType("type_identifier")[0]?.text;
    definition.exported = /^\p{Lu}/u.test(definition.name);
    return definition.name !== "_";
  },
};
