import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { readNames } from "./read-names.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";

export const hooks: LanguageHooks = { repair, confine, refine, readNames };
