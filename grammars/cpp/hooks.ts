import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { fragments } from "../c/fragments.ts";
import { repairsOf } from "../c/repairs.ts";
import { abridge } from "../c/scanner/abridge.ts";
import { prepare } from "../c/scanner/prepare.ts";
import { refine } from "./refine.ts";

export const hooks: LanguageHooks = {
  fragments,
  prepare: (text) => prepare(text, true),
  abridge: (text) => abridge(text, true),
  repair: (text, tree) => repairsOf(text, tree, true),
  refine,
};
