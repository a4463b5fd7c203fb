// The debugger's worker tasks. Each is given the text, so any worker can run it.
import type { Node } from "web-tree-sitter";
import { checkBudget } from "../../core/budget.ts";
import { LoraxError } from "../../core/errors.ts";
import type { CompiledQuery } from "../../core/search/query/compile-query.ts";
import { findMatches, type Match } from "../../core/search/query/find-matches.ts";
import { readQuery } from "../../core/search/query/read-query.ts";
import { searchSource, unparsedFor } from "../../core/search/query/search-source.ts";
import type { ParsedSource } from "../../core/syntax/parse.ts";
import type { Span } from "../../core/text/blank.ts";
import { readCondition } from "../debug/condition.ts";
import type { DebugMatch, DebugNode, FileMatches, NodeKey, Snapshot } from "../debug/model.ts";
import type { Skip } from "../run/each-file.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import { loadSource, type Target } from "../sources/load-source.ts";
import { atNode, describeCurrent, describeNode, lineageOf } from "./debug/nodes.ts";

/** For one file, with those of rejected matches. They all cross to the main thread as objects. */
const maxCaptures = 500_000;

export type FileOutcome = FileMatches | Skip;

/** Reads a file, and finds its matches, rejected ones too. */
export function debugFile(input: { target: Target; query: string; only?: string }, context: TaskContext): FileOutcome {
  const { file, text, language, warnings } = loadSource(input.target, context.settings.maxFileBytes);
  if (input.only && input.only !== language.id) return { skipped: "other language" };
  const snapshot = { file, text, language: language.id };
  let query: CompiledQuery;
  try {
    query = compile(snapshot, input.query, context);
  } catch (error) {
    if (error instanceof LoraxError) return { skipped: "query not valid" };
    throw error;
  }
  return withTree(snapshot, context, (parsed) => {
    const matches = matchesOf(query, parsed, context).map((match) => describeMatch(match, query));
    const unparsed = unparsedFor(query, parsed, outsideTree(query, parsed, context));
    return { snapshot, matches, warnings: [...warnings, ...unparsed], isUnparsed: unparsed.length > 0 };
  });
}

/** For each match that `debugFile` gave, whether it passes a condition. One without a capture of it does not. */
export function debugCondition(
  input: { snapshot: Snapshot; query: string; condition: string },
  context: TaskContext,
): boolean[] {
  const condition = readCondition(input.condition);
  const { text, language } = input.snapshot;
  const subject = { text, budget: context.budget, grammar: context.engine.grammar(language) };
  const query = compile(input.snapshot, input.query, context);
  return withTree(input.snapshot, context, (parsed) =>
    matchesOf(query, parsed, context).map(
      ({ captures }) =>
        condition.captures.every((wanted) => captures.some(({ name }) => name === wanted)) &&
        condition.predicates.every((predicate) => predicate.holds(captures, subject)),
    ),
  );
}

/** Runs another query in one node. */
export function debugEvaluate(
  input: { snapshot: Snapshot; node: NodeKey; query: string },
  context: TaskContext,
): DebugMatch[] {
  // First as it was written, so that a fault is reported at its own column.
  context.queries.get(context.engine.grammar(input.snapshot.language), input.query);
  const query = compile(input.snapshot, input.query, context);
  return withTree(input.snapshot, context, (parsed) => {
    const node = atNode(parsed.tree, input.node, context.budget, (cursor) => cursor.currentNode);
    return matchesOf(query, parsed, context, node).map((match) => describeMatch(match, query));
  });
}

/** The smallest node that holds all of `nodes`, and then its ancestors. With no nodes, the root. */
export function debugLineage(
  { snapshot, nodes }: { snapshot: Snapshot; nodes: NodeKey[] },
  context: TaskContext,
): DebugNode[] {
  const lineage = withTree(snapshot, context, ({ tree }) => atNode(tree, nodes[0], context.budget, lineageOf));
  const start = nodes.reduce((least, node) => Math.min(least, node.start), Infinity);
  const end = nodes.reduce((most, node) => Math.max(most, node.end), 0);
  const size = nodes.reduce((most, node) => Math.max(most, node.size), 0);
  return lineage.slice(lineage.findIndex((node) => node.start <= start && end <= node.end && size <= node.size));
}

export function debugChildren(
  input: { snapshot: Snapshot; node: NodeKey; from: number; to: number },
  context: TaskContext,
): DebugNode[] {
  return withTree(input.snapshot, context, ({ tree }) =>
    atNode(tree, input.node, context.budget, (cursor) => {
      const children: DebugNode[] = [];
      let more = cursor.gotoFirstChild();
      for (let index = 0; more && index < input.to; index++, more = cursor.gotoNextSibling()) {
        checkBudget(context.budget);
        if (index >= input.from) children.push(describeCurrent(cursor));
      }
      return children;
    }),
  );
}

/** Whether the file no longer holds this text. */
export function debugIsChanged({ target, text }: { target: Target; text: string }, { settings }: TaskContext): boolean {
  try {
    return loadSource(target, settings.maxFileBytes).text !== text;
  } catch (error) {
    if (error instanceof LoraxError) return true;
    throw error;
  }
}

function withTree<Result>(snapshot: Snapshot, context: TaskContext, use: (parsed: ParsedSource) => Result): Result {
  return context.trees.with(context.engine.grammar(snapshot.language), snapshot, context.budget, use);
}

/** tree-sitter does not say where a match without captures is, so a pattern that has none is given one. */
function compile({ language }: Snapshot, source: string, { engine, queries }: TaskContext): CompiledQuery {
  const ends = readQuery(source).rules.flatMap(({ root, counts }) => (root && counts.size === 0 ? root.end : []));
  const pieces = [0, ...ends].map((start, index) => source.slice(start, ends[index]));
  return queries.get(engine.grammar(language), pieces.join(" @match "));
}

function matchesOf(query: CompiledQuery, parsed: ParsedSource, { budget }: TaskContext, node?: Node): Match[] {
  let count = 0;
  const onMatch = ({ captures }: Match): void => {
    count += captures.length;
    if (count <= maxCaptures) return;
    throw new LoraxError("ResultTooLarge", `More than ${maxCaptures} captures, with those that predicates reject`, {
      hint: "Narrow the pattern, or debug it on a smaller file.",
    });
  };
  const matches = findMatches(query, parsed, { budget, node, includeRejected: true, onMatch });
  return matches.filter(({ captures }) => captures.length > 0);
}

/** The debugger steps through one tree. The code that repairs took out of it is reported, if it may hold a match. */
function outsideTree(query: CompiledQuery, parsed: ParsedSource, { budget }: TaskContext): Span[] {
  if (parsed.repaired === parsed.text) return [];
  const { matches, unseen } = searchSource(query, parsed, { budget });
  return [...unseen, ...matches.flatMap(({ isHidden, captures }) => (isHidden ? captures : []))];
}

function describeMatch({ pattern, captures, rejection }: Match, { rules }: CompiledQuery): DebugMatch {
  const described = captures.map(({ name, node }) => ({ name, node: describeNode(node) }));
  described.sort((a, b) => a.node.start - b.node.start || b.node.end - a.node.end);
  if (!rejection) return { pattern, captures: described };
  const patternStart = rules.find(({ index }) => index === pattern)?.written.start ?? 0;
  const offset = rejection.startIndex - patternStart;
  return { pattern, captures: described, rejection: { reason: rejection.reason, offset } };
}
