import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { fragments } from "./fragments.ts";
import { refine } from "./refine.ts";
import { repairsOf } from "./repairs.ts";
import { abridge } from "./scanner/abridge.ts";
import { prepare } from "./scanner/prepare.ts";

export const hooks: LanguageHooks = {
  fragments,
  prepare: (text) => prepare(text, false),
  abridge: (text) => abridge(text, false),
  repair: (text, tree) => repairsOf(text, tree, false),
  refine,
};
