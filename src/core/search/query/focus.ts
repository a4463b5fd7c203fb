import type { Grammar } from "../../language/grammar.ts";
import type { Focus } from "../../syntax/excerpt.ts";
import type { AnalyzedRule } from "./analyze-query.ts";
import { fits, Shape } from "./hidden/shape.ts";
import { literalPlaces, type RequiredLiterals } from "./required-literals.ts";

/**
 * What a query needs of a text, if each of its rules has a literal and one root. A match lies in its root, so it is
 * the same in an excerpt unless that node has lost a part.
 */
export function focusOf(
  grammar: Grammar,
  rules: readonly AnalyzedRule[],
  required: RequiredLiterals,
): Focus | undefined {
  const roots = rules.flatMap((rule) => Shape.of(grammar, rule).roots);
  if (roots.some(({ types }) => !types)) return undefined;
  const placesIn = literalPlaces(required);
  return {
    key: JSON.stringify(required),
    positionsIn: (text) => placesIn(text, grammar.manifest),
    needsWhole: (type) => roots.some((root) => fits(root, type)),
  };
}
