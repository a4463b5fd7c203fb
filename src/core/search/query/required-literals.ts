import type { LanguageManifest } from "../../language/manifest.ts";
import { mayBeCalled } from "./callees.ts";
import { literalFinder } from "./literal-finder.ts";
import { type ReadRule, readQuery } from "./read-query.ts";
import { type Literals, rarest } from "./regex/literals-of.ts";
import { type Pattern, patternsIn } from "./syntax/ast.ts";

/** For each of a query's patterns, the sets of literals from each of which a text needs one to match it. */
export type RequiredLiterals = Needed[][];

interface Needed extends Literals {
  /** The literal is all the text of an `identifier` node. */
  isIdentifier: boolean;
  /** The type of the node whose `function` that identifier is. */
  call?: string;
}

type Spelling = Pick<LanguageManifest, "wholeWords" | "calls">;
type TextTest = (text: string, language: Spelling) => boolean;

/** Each literal costs a pass over the text. */
const maxLiteralsInAll = 500;

/** What a text must hold for the query to match it, in any language. Nothing if any text may match. */
export function requiredLiterals(source: string): RequiredLiterals | undefined {
  const { rules, problems } = readQuery(source);
  return problems.length > 0 ? undefined : literalsOfRules(rules);
}

export function literalsOfRules(rules: readonly ReadRule[]): RequiredLiterals | undefined {
  const required = rules
    .filter((rule) => rule.root)
    .map(({ root, callees, requirements }) =>
      requirements.map(({ texts, ignoreCase, exact, capture }) => {
        const isIdentifier = exact && texts.every((text) => /^\w+$/.test(text)) && capturesIdentifiers(root, capture);
        return { texts, ignoreCase, isIdentifier, call: callees.get(capture) };
      }),
    );
  const literalCount = required.flat().reduce((sum, { texts }) => sum + texts.length, 0);
  const isOpen = required.some((requirements) => requirements.length === 0);
  return isOpen || literalCount > maxLiteralsInAll ? undefined : required;
}

function capturesIdentifiers(root: Pattern | undefined, capture: string): boolean {
  return [...patternsIn(root)]
    .filter(({ captures }) => captures.some(({ text }) => text === capture))
    .every((pattern) => pattern.kind === "node" && pattern.named && pattern.type?.text === "identifier");
}

/**
 * Makes a test that is false only for a text in which the query can have no match.
 *
 * ```ts
 * mayMatch(requiredLiterals('((identifier) @id (#eq? @id "free"))'))("int main() {}", manifest); // false
 * ```
 */
export function mayMatch(required: RequiredLiterals | undefined): TextTest {
  const tests = required?.map((requirements) => requirements.map(searchFor));
  return (text, language) => tests?.some((all) => all.every((next) => next(text, language, 0) >= 0)) ?? true;
}

/** Makes a function that lists places in a text, in order. Every match has one of them in one of its captures. */
export function literalPlaces(required: RequiredLiterals): (text: string, language: Spelling) => number[] {
  const searches = required.flatMap((requirements) => rarest(requirements) ?? []).map(searchFor);
  return (text, language) => {
    const places: number[] = [];
    for (const next of searches) {
      for (let at = next(text, language, 0); at >= 0; at = next(text, language, at + 1)) places.push(at);
    }
    return places.sort((a, b) => a - b);
  };
}

/** Makes a search for the next place where a literal stands as a match needs it. It gives -1 at the end. */
function searchFor(needed: Needed): (text: string, language: Spelling, from: number) => number {
  const find = literalFinder([needed]);
  const lengths = [...new Set(needed.texts.map(({ length }) => length))];
  return (text, { wholeWords, calls }, from) => {
    const fits = (start: number, end: number): boolean =>
      !/\w/.test(text.charAt(end)) && (!calls || calls.node !== needed.call || mayBeCalled(text, start, end, calls));
    for (let hit = find(text, from); hit; hit = find(text, hit.start + 1)) {
      const { start } = hit;
      if (!(wholeWords && needed.isIdentifier)) return start;
      // A longer literal may start at the same place. A digit before it may end a number.
      if (!/[a-z_]/i.test(text.charAt(start - 1)) && lengths.some((length) => fits(start, start + length)))
        return start;
    }
    return -1;
  };
}
