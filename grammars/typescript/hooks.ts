import type { LanguageHooks } from "../../src/core/language.ts";
import { refine } from "../javascript/refine.ts";

export const hooks: LanguageHooks = { refine };
