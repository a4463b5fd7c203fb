import type { LanguageHooks } from "../../src/core/language.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";
import { skim } from "./skim.ts";

export const hooks: LanguageHooks = { repair, skim, refine };
