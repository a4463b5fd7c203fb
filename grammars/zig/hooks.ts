import type { LanguageHooks } from "../../src/core/language.ts";
import { unquoteName } from "../unquote.ts";

export const hooks: LanguageHooks = { refine: unquoteName };
