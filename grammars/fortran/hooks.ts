import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { withWholeConditionals } from "./conditionals.ts";
import { confine } from "./confine.ts";
import { isFixedForm, toFreeForm } from "./fixed-form.ts";
import { fragments } from "./fragments.ts";
import { withSpacedHeaders } from "./headers.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";

function prepare(text: string, file: string): string {
  const whole = withWholeConditionals(text);
  return isFixedForm(whole, file) ? withSpacedHeaders(toFreeForm(whole)) : whole;
}

export const hooks: LanguageHooks = { fragments, prepare, repair, confine, refine };
