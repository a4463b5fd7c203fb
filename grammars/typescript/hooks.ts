import type { LanguageHooks } from "../../src/core/language.ts";
import { refine } from "../javascript/refine.ts";
import { skim } from "../javascript/skim/scanner.ts";

export const hooks: LanguageHooks = { refine, skim: (text) => skim(text, "typescript") };
