import type { Node } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import { changesOf, isFiller } from "../../syntax/hidden/changes.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { AnalyzedRule } from "./analyze-query.ts";
import { falseCallTest } from "./callees.ts";
import { checkDepth } from "./check-depth.ts";
import type { CompiledQuery } from "./compile-query.ts";
import { type MatchedNode, type Predicate, textOf } from "./predicates.ts";
import { resolveNames } from "./resolve-names.ts";
import { type RunOptions, runProgram } from "./run-program.ts";
import { rangesOf } from "./search-plan.ts";
import type { Call } from "./syntax/ast.ts";

export interface Match {
  /** The number of its pattern, from 0. */
  pattern: number;
  captures: MatchedNode[];
  /** Why a predicate refused it, with the predicate's place in the query. */
  rejection?: { reason: string; startIndex: number; endIndex: number };
}

export interface MatchOptions {
  budget: Budget;
  /** Look only in this node. Default: the whole tree. */
  node?: Node;
  /** Also give the matches that a predicate rejected. */
  includeRejected?: boolean;
  /** False runs the query everywhere, and not only around its literals. The matches are the same. */
  narrow?: boolean;
  /** Called for each match as it is found, in no order. It may throw, to stop early. */
  onMatch?(match: Match): void;
  /** Called for each node of a repair's filler that cost a match a capture, or its place among the matches. */
  onFiller?(node: Node): void;
  /** Predicates that are taken to hold. */
  ignores?: readonly Call[];
}

/** The work, per character of text, after which runs on ranges have cost as much as one full run would. */
const workPerCharacter = 1 / 2000;
const excerptLength = 60;

/** A query's matches in one tree, ordered by where their captures are, and then by pattern. None holds filler. */
export function findMatches(query: CompiledQuery, parsed: ParsedSource, options: MatchOptions): Match[] {
  const { budget, includeRejected = false, narrow = true, ignores } = options;
  const isRepaired = changesOf(parsed).spans.length > 0;
  const subject = { text: parsed.text, budget, grammar: parsed.grammar };
  const matches: Match[] = [];
  const isFalseCall = falseCallTest(parsed);
  checkBudget(budget);

  /** Takes the matches that the range is responsible for: those whose anchor starts in `from` to `to`. */
  const run = (range: RunOptions, from = 0, to = Infinity): number =>
    runProgram(query.program, options.node ?? parsed.tree.rootNode, range, budget, (index, raw) => {
      const { steps, written, index: pattern } = query.rules[index] as AnalyzedRule;
      for (let captures of steps.length > 0 ? resolveNames(query, steps, raw, parsed, budget) : [raw]) {
        const anchor = captures.find(({ name }) => name === query.plan?.anchors[index])?.node.startIndex ?? from;
        if (anchor < from || anchor >= to || isFalseCall?.(written.callees, captures)) continue;
        const failed = written.predicates.find((one) => !ignores?.includes(one.call) && !one.holds(captures, subject));
        if (failed && !includeRejected) continue;
        const filler = isRepaired ? captures.filter(({ node }) => isFiller(parsed, node)) : [];
        if (filler.length > 0) {
          captures = captures.filter((captured) => !filler.includes(captured));
          if (captures.length === 0) continue;
          for (const { node } of filler) options.onFiller?.(node);
          const isLacking = ({ name }: MatchedNode): boolean => !captures.some((kept) => kept.name === name);
          if (filler.some((lost) => written.counts.get(lost.name)?.min && isLacking(lost))) continue;
        }
        const match: Match = { pattern, captures };
        if (failed) match.rejection = rejectionBy(failed, captures, query.source, parsed.text);
        options.onMatch?.(match);
        matches.push(match);
      }
    });

  const ranges = query.plan && narrow && !includeRejected && !options.node ? rangesOf(query.plan, parsed) : undefined;
  if (ranges?.length === 0) return [];
  checkDepth(parsed.tree, budget);
  if (!ranges) run({});
  let from = 0;
  let work = 0;
  for (const { start, end } of ranges ?? []) {
    // A pattern whose root is large is matched in full for each range in it, so give that up in time.
    const takesRest = work > 10 + parsed.text.length * workPerCharacter;
    const endIndex = takesRest ? parsed.text.length : end;
    checkBudget(budget);
    work += run({ startIndex: start, endIndex }, from, endIndex);
    if (takesRest) break;
    from = end;
  }
  return inOrder(matches, budget);
}

function rejectionBy(
  { call, capture }: Predicate,
  captures: MatchedNode[],
  source: string,
  text: string,
): Match["rejection"] {
  const values = captures
    .filter(({ name }) => name === capture)
    .slice(0, 3)
    .map((captured) => JSON.stringify(textOf(captured, { text }).slice(0, excerptLength)));
  const reason = `${source.slice(call.start, call.end)} is false: @${capture} is ${values.join(", ") || "absent"}`;
  return { reason, startIndex: call.start, endIndex: call.end };
}

/** Depends only on what the matches hold, since tree-sitter's own order changes with the range. */
function inOrder(matches: Match[], budget: Budget): Match[] {
  let comparisons = 0;
  return matches.sort((a, b) => {
    if (++comparisons % 4096 === 0) checkBudget(budget);
    const first = comparePlaces(a.captures[0], b.captures[0]) || a.pattern - b.pattern;
    if (first !== 0) return first;
    for (const [index, one] of a.captures.entries()) {
      const other = b.captures[index];
      const order = comparePlaces(one, other) || compareRest(one, other as MatchedNode);
      if (order !== 0) return order;
    }
    return a.captures.length - b.captures.length;
  });
}

function comparePlaces(a: MatchedNode | undefined, b: MatchedNode | undefined): number {
  if (!a || !b) return Number(a !== undefined) - Number(b !== undefined);
  return a.node.startIndex - b.node.startIndex || b.node.endIndex - a.node.endIndex;
}

function compareRest(a: MatchedNode, b: MatchedNode): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}
