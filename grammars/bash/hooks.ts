import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { fragments } from "./fragments.ts";
import { readNames } from "./read-names.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";

export const hooks: LanguageHooks = { fragments, repair, confine, refine, readNames };
