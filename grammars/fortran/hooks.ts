import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { withWholeConditionals } from "./conditionals.ts";
import { confine } from "./confine.ts";
import { isFixedForm, toFreeForm } from "./fixed-form.ts";
import { withSpacedHeaders } from "./headers.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";

function prepare(text: string, file: string): string {
  const whole = withWholeConditionals(text);
  return isFixedForm(whole, file) ? withSpacedHeaders(toFreeForm(whole)) : whole;
}

export const hooks: LanguageHooks = { prepare, repair, confine, refine };
