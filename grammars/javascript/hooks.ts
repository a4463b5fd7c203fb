import type { LanguageHooks } from "../../src/core/language.ts";
import { refine } from "./refine.ts";
import { skim } from "./skim/scanner.ts";

export const hooks: LanguageHooks = { refine, skim: (text) => skim(text, "javascript") };
