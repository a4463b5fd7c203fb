// A search of an excerpt must give what a search of the whole tree gives.
import { isDeepStrictEqual } from "node:util";
import { unlimited } from "../../src/core/budget.ts";
import type { Engine } from "../../src/core/language/engine.ts";
import type { Warning } from "../../src/core/model.ts";
import { callsNamed, focusOnName } from "../../src/core/search/calls-named.ts";
import { findCaptures } from "../../src/core/search/query/captures.ts";
import { compileQuery } from "../../src/core/search/query/compile-query.ts";
import { validateQuery } from "../../src/core/search/query/validate-query.ts";
import {
  canDivide,
  type Focus,
  type Origin,
  parseExcerpt,
  serves,
  wholeOrigin,
} from "../../src/core/syntax/excerpt.ts";
import type { ParsedSource } from "../../src/core/syntax/parse.ts";

const shape = { budget: unlimited, includeText: true, includeLine: true, maxCharacters: Infinity };

/** Queries for the word at an index: its own node, and each node around it up to a few levels. */
function queriesAt({ tree, text }: ParsedSource, index: number, word: string): string[] {
  let node = tree.rootNode.namedDescendantForIndex(index, index + 1);
  if (!node) return [];
  const predicate = text.slice(node.startIndex, node.endIndex) === word ? "eq" : "contains";
  const queries: string[] = [];
  for (let pattern = ""; node && !node.isError && queries.length < 3; node = node.parent) {
    pattern = `(${node.type}${pattern ? ` ${pattern}) @outer${queries.length}` : ") @a"}`;
    queries.push(`(${pattern} (#${predicate}? @a "${word}"))`);
  }
  return queries;
}

export interface Comparison {
  /** A query, or a name whose calls were listed. */
  search: string;
  /** With an excerpt, and without. */
  short: { warnings: Warning[] };
  long: { warnings: Warning[] };
}

/** Searches in several ways for the word at an index, and gives those that used an excerpt. */
export function compareAt(engine: Engine, whole: ParsedSource, file: string, index: number): Comparison[] {
  const { grammar, text } = whole;
  const word = /^\w+/.exec(text.slice(index, index + 80))?.[0];
  if (!word) return [];
  const comparisons: Comparison[] = [];
  const compare = (
    search: string,
    focus: Focus | undefined,
    run: (parsed: ParsedSource, origin: Origin) => Comparison["short"],
  ): void => {
    const excerpt = focus && parseExcerpt(grammar, { text, file }, focus.positionsIn(text), unlimited);
    if (excerpt && serves(excerpt, focus))
      comparisons.push({ search, short: run(excerpt.parsed, excerpt.origin), long: run(whole, wholeOrigin(whole)) });
    excerpt?.parsed.tree.delete();
  };
  for (const source of queriesAt(whole, index, word)) {
    // A node type may have a name that a query cannot spell.
    if (validateQuery(grammar, source).diagnostics.length > 0) continue;
    const query = compileQuery(grammar, source);
    compare(source, query.focus, (parsed, origin) => findCaptures(query, parsed, { ...shape, origin }));
    query.delete();
  }
  compare(word, focusOnName(word, grammar.manifest), (parsed, origin) => {
    const { calls, warnings } = callsNamed(engine, parsed, origin, word, unlimited);
    return { calls: calls.filter(({ name }) => name === word), warnings };
  });
  return comparisons;
}

/**
 * Code that was cut and cannot be parsed is reported only for the whole tree, and an error in it may cost that tree
 * results. Nothing else may differ.
 */
export function isFault({ short, long }: Comparison, { tree }: ParsedSource): boolean {
  if (long.warnings.length === 0) return !isDeepStrictEqual(short, long);
  return !tree.rootNode.hasError && !isDeepStrictEqual({ ...short, warnings: [] }, { ...long, warnings: [] });
}

/** The searches for the word in the middle of a source that an excerpt answers otherwise. */
export function excerptFaults(engine: Engine, whole: ParsedSource, file: string): string[] {
  const middle = whole.text.length >> 1;
  const index = whole.text.slice(middle).search(/(?<=\W)[A-Za-z_]\w{3}/);
  const comparisons = index >= 0 && canDivide(whole.grammar) ? compareAt(engine, whole, file, middle + index) : [];
  return comparisons.filter((comparison) => isFault(comparison, whole)).map(({ search }) => search);
}
