import { closeBraces } from "../../src/core/language/hook-kit/close-braces.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { fragments } from "./fragments.ts";
import { mask } from "./mask.ts";
import { readNames } from "./read-names.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";

function confine(text: string): string {
  return closeBraces(text, mask(text));
}

export const hooks: LanguageHooks = { fragments, repair, confine, refine, readNames };
