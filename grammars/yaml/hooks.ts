import { unquoteName } from "../../src/core/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language.ts";

export const hooks: LanguageHooks = { refine: unquoteName };
