import type { Tree } from "web-tree-sitter";
import type { Grammar } from "../../language/grammar.ts";
import { NodeTypes } from "../../syntax/node-types/node-types.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import type { AnalyzedRule } from "./analyze-query.ts";
import { type Finder, literalFinder } from "./literal-finder.ts";
import { isNamedOutside } from "./name-rule.ts";
import { maxLiterals } from "./read-query.ts";
import { rarest } from "./regex/literals-of.ts";
import type { Pattern } from "./syntax/ast.ts";

/** How to find every match of a query by looking only where its literals are. */
export interface SearchPlan {
  find: Finder;
  /** Equal for plans that look for the same literals. */
  key: string;
  /** For each rule, the capture whose first node contains a literal in every match. */
  anchors: string[];
}

/** Hits closer than this share a range, since each run of the query has a fixed cost. */
const minGap = 200;

export function searchPlan(grammar: Grammar, rules: readonly AnalyzedRule[]): SearchPlan | undefined {
  // A range around such a name does not touch the function's node.
  if (rules.some(({ steps }) => steps.some((step) => isNamedOutside(grammar, step)))) return undefined;
  const chosen = rules.flatMap(
    ({ written, root }) => (hasOneRoot(grammar, root) && rarest(written.requirements)) || [],
  );
  const literalCount = chosen.reduce((sum, { texts }) => sum + texts.length, 0);
  if (chosen.length === 0 || chosen.length < rules.length || literalCount > maxLiterals) return undefined;
  const key = JSON.stringify(chosen.map(({ texts, ignoreCase }) => [texts, ignoreCase]));
  return { find: literalFinder(chosen), key, anchors: chosen.map(({ capture }) => capture) };
}

/**
 * Whether one node holds all of each match. tree-sitter starts such a pattern at every node that touches
 * the range, and finishes it beyond. It starts a pattern of siblings, or one under a wildcard, at a node that may
 * lie outside.
 */
function hasOneRoot(grammar: Grammar, pattern: Pattern): boolean {
  if (pattern.quantifier !== "") return false;
  if (pattern.kind === "group" && pattern.children.length > 1) return false;
  if (pattern.kind !== "node") return pattern.children.every((child) => hasOneRoot(grammar, child));
  if (pattern.children.length === 0) return true;
  return pattern.type !== undefined && !NodeTypes.of(grammar).isSupertype(pattern.type.text);
}

/** Someone who refines a query keeps its literals, so each tree remembers its last search. */
const lastSearches = new WeakMap<Tree, { key: string; ranges: Span[] }>();

/** The ranges of a source that hold the plan's literals, in order. */
export function rangesOf({ find, key }: SearchPlan, { text, tree }: ParsedSource): readonly Span[] {
  const known = lastSearches.get(tree);
  if (known?.key === key) return known.ranges;
  const ranges: Span[] = [];
  for (let hit = find(text, 0); hit; hit = find(text, hit.end)) {
    const last = ranges.at(-1);
    if (last && hit.start - last.end < minGap) last.end = hit.end;
    else ranges.push(hit);
  }
  lastSearches.set(tree, { key, ranges });
  return ranges;
}
