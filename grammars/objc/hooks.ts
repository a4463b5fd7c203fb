import { allButOneBranch, conditionalsOf } from "../../src/core/language/hook-kit/conditionals.ts";
import { splitAtDirectives } from "../../src/core/language/hook-kit/directive-pieces.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { blank } from "../../src/core/text/blank.ts";
import { fragments } from "../c/fragments.ts";
import { refine } from "../c/refine.ts";
import { repairsOf } from "../c/repairs.ts";
import { withoutMacros } from "./macros.ts";

/** Code in made-up surroundings may be a method, a property, or one of C's pieces. */
const contexts = [
  { when: /^[-+]\s*\([^{;]*\{/, around: "@implementation _\n…\n@end" },
  { when: /^[-+]\s*\(|^@property/, around: "@interface _\n…\n@end" },
  ...fragments.contexts,
];

export const hooks: LanguageHooks = {
  fragments: { ...fragments, contexts, asCode: withoutMacros },
  prepare: withoutMacros,
  *repair(text, tree) {
    const conditionals = conditionalsOf(text, splitAtDirectives(text, { start: 0, end: text.length }));
    // Branches that end in the middle of a construct are rival starts of it.
    const rivals = conditionals.filter(
      ({ branches: [first, second] }) => first && second && !/[;}]$/.test(text.slice(first.start, first.end).trimEnd()),
    );
    yield blank(text, allButOneBranch(rivals));
    yield blank(
      text,
      conditionals.flatMap(({ directives }) => directives),
    );
    yield* repairsOf(text, tree, false);
  },
  refine,
};
