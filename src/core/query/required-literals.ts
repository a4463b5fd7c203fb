import { literalFinder } from "./literal-finder.ts";
import { readQuery } from "./read-query.ts";

/** Each literal costs a pass over the text. */
const maxLiteralsInAll = 500;

/**
 * Makes a test that is false only for a text in which the query can have no match, in any language.
 *
 * ```ts
 * mayMatch('((identifier) @id (#eq? @id "free"))')("int main() {}"); // false
 * ```
 */
export function mayMatch(source: string): (text: string) => boolean {
  const { rules, problems } = readQuery(source);
  const required = rules.filter((rule) => rule.root).map((rule) => rule.requirements);
  const literalCount = required.flat().reduce((sum, { texts }) => sum + texts.length, 0);
  const isOpen = required.some((requirements) => requirements.length === 0);
  if (problems.length > 0 || isOpen || literalCount > maxLiteralsInAll) return () => true;
  const finders = required.map((requirements) => requirements.map((literals) => literalFinder([literals])));
  return (text) => finders.some((all) => all.every((find) => find(text, 0) !== undefined));
}
