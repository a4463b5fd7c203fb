import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { confine } from "./confine.ts";
import { mayBeOverload } from "./overloads.ts";
import { readNames } from "./read-names.ts";
import { refine } from "./refine.ts";
import { type Dialect, items, skim } from "./skim/scanner.ts";

export function hooksFor(dialect: Dialect): LanguageHooks {
  return {
    confine: (text, tree) => confine(text, tree, dialect),
    refine,
    seesNext: mayBeOverload,
    readNames,
    skim: (text) => skim(text, dialect),
    items: (text) => items(text, dialect),
  };
}
