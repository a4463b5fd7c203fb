import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { patterns } from "./patterns/dialect.ts";
import { readNames } from "./read-names.ts";
import { refine } from "./refine.ts";
import { isReserved } from "./reserved.ts";

export const hooks: LanguageHooks = { confine, refine, readNames, patterns, isReserved };
