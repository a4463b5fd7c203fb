import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { hooksFor } from "../javascript/hooks-for.ts";

export const hooks: LanguageHooks = hooksFor("typescript");
