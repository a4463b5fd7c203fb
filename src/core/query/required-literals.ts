import { literalFinder } from "./literal-finder.ts";
import { readQuery } from "./read-query.ts";
import type { Literals } from "./regex/literals-of.ts";

/** For each of a query's patterns, the sets of literals from each of which a text needs one to match it. */
export type RequiredLiterals = Literals[][];

/** Each literal costs a pass over the text. */
const maxLiteralsInAll = 500;

/** What a text must hold for the query to match it, in any language. Nothing if any text may match. */
export function requiredLiterals(source: string): RequiredLiterals | undefined {
  const { rules, problems } = readQuery(source);
  const required = rules
    .filter((rule) => rule.root)
    .map((rule) => rule.requirements.map(({ texts, ignoreCase }) => ({ texts, ignoreCase })));
  const literalCount = required.flat().reduce((sum, { texts }) => sum + texts.length, 0);
  const isOpen = required.some((requirements) => requirements.length === 0);
  return problems.length > 0 || isOpen || literalCount > maxLiteralsInAll ? undefined : required;
}

/**
 * Makes a test that is false only for a text in which the query can have no match.
 *
 * ```ts
 * mayMatch(requiredLiterals('((identifier) @id (#eq? @id "free"))'))("int main() {}"); // false
 * ```
 */
export function mayMatch(required: RequiredLiterals | undefined): (text: string) => boolean {
  const finders = required?.map((requirements) => requirements.map((literals) => literalFinder([literals])));
  return (text) => finders?.some((all) => all.every((find) => find(text, 0) !== undefined)) ?? true;
}
