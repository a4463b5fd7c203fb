import type { Tree } from "web-tree-sitter";
import { faultyLines, overlapping, rewriteWithin } from "../../src/core/language/hook-kit/faulty-lines.ts";
import { changesBy, type Overwrite, overwrite, type Rule } from "../../src/core/language/hook-kit/overwrite.ts";
import type { Span } from "../../src/core/text/blank.ts";
import { blanksInWords } from "./blanks.ts";
import { withoutDirectives } from "./conditionals.ts";
import { isFixedForm } from "./fixed-form.ts";
import { mask } from "./mask.ts";
import { coarse, keywordAsVariable, macros, missingSyntax } from "./missing-syntax.ts";

/** In free form, an `&` at the end of one line and the start of the next may cut a word, number or operator. */
const splitToken = /(?<![\w$.])[\w$.]+(?:&\s+&[\w$.]+)+|[*/=<>:]&\s+&[*/=>:]/g;

function splitTokens(code: string): (Overwrite & Span)[] {
  return [...code.matchAll(splitToken)].map(({ 0: all, index }) => ({
    start: index,
    end: index + all.length,
    text: all.replace(/[&\s]/g, "").padEnd(all.length),
  }));
}

export function* repair(text: string, tree: Tree): Iterable<string> {
  const code = mask(text);
  const lines = faultyLines(text, tree);
  const rewrite = (rules: readonly Rule[]): string => overwrite(text, changesBy(rules, code));
  yield overwrite(text, overlapping(splitTokens(code), lines));
  yield rewrite([...missingSyntax, keywordAsVariable]);
  const ofFaults = [...(isFixedForm(text, ".f") ? blanksInWords : []), ...(/^#/m.test(text) ? macros : [])];
  yield rewriteWithin(text, rewrite(ofFaults), lines);
  yield* withoutDirectives(text, lines);
  yield rewriteWithin(text, rewrite(coarse), lines);
}
