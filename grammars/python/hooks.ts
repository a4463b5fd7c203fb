import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { findErrors } from "./find-errors.ts";
import { items } from "./items.ts";
import { refine } from "./refine.ts";
import { abridge } from "./skim.ts";

export const hooks: LanguageHooks = { confine, findErrors, refine, abridge, items };
