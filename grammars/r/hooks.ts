import type { LanguageHooks } from "../../src/core/language.ts";
import { refine } from "./refine.ts";

export const hooks: LanguageHooks = { refine };
