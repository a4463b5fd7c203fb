import type { LanguageHooks } from "../../src/core/language.ts";
import { refine } from "./refine.ts";
import { repairsOf } from "./repairs.ts";
import { scanningHooks } from "./scanning-hooks.ts";

export const hooks: LanguageHooks = {
  ...scanningHooks(false),
  repair: (text, tree) => repairsOf(text, tree, false),
  refine,
};
