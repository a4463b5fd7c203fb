// A search of an excerpt must give what a search of the whole tree gives.
import { unlimited } from "../../src/core/budget.ts";
import type { Grammar } from "../../src/core/language/grammar.ts";
import { type Captured, findCaptures } from "../../src/core/search/query/captures.ts";
import { compileQuery } from "../../src/core/search/query/compile-query.ts";
import { parseExcerpt } from "../../src/core/syntax/excerpt.ts";
import type { ParsedSource } from "../../src/core/syntax/parse.ts";

const shape = { budget: unlimited, includeText: true, includeLine: true, maxCharacters: Infinity };

/** Queries for the word at an index: its own node, and each node around it up to a few levels. */
export function queriesAt({ tree, text }: ParsedSource, index: number): string[] {
  let node = tree.rootNode.namedDescendantForIndex(index, index + 1);
  const word = /^\w+/.exec(text.slice(index, index + 80))?.[0];
  if (!node || !word) return [];
  const predicate = text.slice(node.startIndex, node.endIndex) === word ? "eq" : "contains";
  const queries: string[] = [];
  for (let pattern = ""; node && !node.isError && queries.length < 3; node = node.parent) {
    pattern = `(${node.type}${pattern ? ` ${pattern}) @outer${queries.length}` : ") @a"}`;
    queries.push(`(${pattern} (#${predicate}? @a "${word}"))`);
  }
  return queries;
}

/** The answers to a query with and without an excerpt. Nothing if it would use none. */
export function searchBothWays(
  grammar: Grammar,
  file: string,
  whole: ParsedSource,
  source: string,
): { short: Captured; long: Captured } | undefined {
  const query = compileQuery(grammar, source);
  const { focus } = query;
  const { text } = whole;
  const excerpt = focus && parseExcerpt(grammar, { text, file }, focus.positionsIn(text), unlimited);
  try {
    if (!excerpt || [...excerpt.cutTypes].some(focus.needsWhole)) return undefined;
    const short = findCaptures(query, excerpt.parsed, { ...shape, origin: excerpt.origin });
    return { short, long: findCaptures(query, whole, shape) };
  } finally {
    excerpt?.parsed.tree.delete();
    query.delete();
  }
}
