import type { Node, QueryCapture, QueryOptions } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import { wasmHeapBytes } from "../../syntax/runtime.ts";
import type { MatchedNode } from "./predicates.ts";
import type { Program } from "./shared-queries.ts";

/** Matches in progress at once. The cursor compares them in pairs, without asking the budget. */
const maxOpenMatches = 10_000;

/** The binding gathers every raw match in WASM memory before it gives any, and aborts when that is full. */
const maxHeapGrowth = 256 * 2 ** 20;

const matchesPerCheck = 256;

/** web-tree-sitter calls these for each match as it builds it, and keeps the match if all say so. */
interface Filtered {
  textPredicates: ((captures: QueryCapture[]) => boolean)[][];
}

export type RunOptions = Pick<QueryOptions, "startIndex" | "endIndex" | "maxStartDepth">;

/**
 * Hands each raw match to `visit`, or throws: it never stops short in silence. It gives the work done, in
 * thousands of cursor steps. Matches are taken from the binding's filter, so that millions of them need
 * not all be in memory as objects.
 */
export function runProgram(
  { query, captureNames }: Program,
  node: Node,
  options: RunOptions,
  budget: Budget,
  visit: (pattern: number, captures: MatchedNode[]) => void,
): number {
  // Nothing may be thrown through the binding, which would leak its buffer.
  let failure: { thrown: unknown } | undefined;
  let seen = 0;
  let work = 0;
  const heapLimit = wasmHeapBytes() + maxHeapGrowth;
  const filterFor = (pattern: number) => (captures: QueryCapture[]) => {
    if (failure || query.didExceedMatchLimit()) return false;
    try {
      if (++seen % matchesPerCheck === 0) checkBudget(budget);
      for (const capture of captures) capture.name = captureNames.get(capture.name) as string;
      visit(pattern, captures);
    } catch (thrown) {
      failure = { thrown };
    }
    return false;
  };
  const progressCallback = (): boolean => {
    work++;
    const thrown = wasmHeapBytes() > heapLimit ? tooManyMatches("has many millions of matches") : budget();
    if (thrown) failure = { thrown };
    return failure !== undefined;
  };
  const filtered = query as unknown as Filtered;
  const outer = filtered.textPredicates;
  filtered.textPredicates = outer.map((own, pattern) => [...own, filterFor(pattern)]);
  try {
    query.matches(node, { ...options, matchLimit: maxOpenMatches, progressCallback });
  } finally {
    filtered.textPredicates = outer;
  }
  if (failure) throw failure.thrown;
  if (query.didExceedMatchLimit()) throw tooManyMatches(`has more than ${maxOpenMatches} matches in progress at once`);
  return work + seen / 100;
}

function tooManyMatches(what: string): LoraxError {
  const hint = "Sibling patterns match in every combination. Tie them together with anchors (.) or fields.";
  return new LoraxError("ResultTooLarge", `The query ${what}`, { hint });
}
