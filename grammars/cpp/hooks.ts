import type { LanguageHooks } from "../../src/core/language.ts";
import { repairsOf } from "../c/repairs.ts";
import { scanningHooks } from "../c/scanning-hooks.ts";
import { refine } from "./refine.ts";

export const hooks: LanguageHooks = {
  ...scanningHooks(true),
  repair: (text, tree) => repairsOf(text, tree, true),
  refine,
};
