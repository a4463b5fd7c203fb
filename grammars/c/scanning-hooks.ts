import type { LanguageHooks } from "../../src/core/language.ts";
import { type Scan, scan } from "./scanner/scan.ts";

/** The `prepare` and `skim` hooks of C or C++. One scan serves both, since a skim follows its text's `prepare`. */
export function scanningHooks(isCpp: boolean): Pick<LanguageHooks, "prepare" | "skim"> {
  let last: Scan | undefined;
  return {
    prepare(text) {
      last = scan(text, isCpp);
      return last.prepared;
    },
    skim(text) {
      const known = last?.prepared === text ? last : scan(text, isCpp);
      last = undefined;
      return known.cuts();
    },
  };
}
