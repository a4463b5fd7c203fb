import type { Tree } from "web-tree-sitter";
import { faultyLines, rewriteWithin } from "../../src/core/hook-kit/faulty-lines.ts";
import { changesBy, overwrite, type Rule } from "../../src/core/hook-kit/overwrite.ts";
import { blanksInWords } from "./blanks.ts";
import { withoutDirectives } from "./conditionals.ts";
import { isFixedForm } from "./fixed-form.ts";
import { mask } from "./mask.ts";
import { coarse, keywordAsVariable, macros, missingSyntax } from "./missing-syntax.ts";

export function* repair(text: string, tree: Tree): Iterable<string> {
  const code = mask(text);
  const lines = faultyLines(text, tree);
  const rewrite = (rules: readonly Rule[]): string => overwrite(text, changesBy(rules, code));
  yield rewrite([...missingSyntax, keywordAsVariable]);
  const ofFaults = [...(isFixedForm(text, ".f") ? blanksInWords : []), ...(/^#/m.test(text) ? macros : [])];
  yield rewriteWithin(text, rewrite(ofFaults), lines);
  yield* withoutDirectives(text, lines);
  yield rewriteWithin(text, rewrite(coarse), lines);
}
