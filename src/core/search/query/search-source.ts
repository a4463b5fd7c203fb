import type { Node } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { Warning } from "../../model.ts";
import { changesOf } from "../../syntax/hidden/changes.ts";
import { forEachView, type View } from "../../syntax/hidden/views.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import { unparsedWarnings } from "../../syntax/unparsed.ts";
import type { Span } from "../../text/blank.ts";
import type { CompiledQuery } from "./compile-query.ts";
import { findMatches, type Match, type MatchOptions } from "./find-matches.ts";
import { openNodes, stepsInto, suppliesStep } from "./hidden/reach.ts";
import { fits, Shape } from "./hidden/shape.ts";
import { type Holding, holdingsInPiece } from "./parents.ts";
import { type MatchedNode, spanOfCapture, typeArguments } from "./predicates.ts";

export interface FoundNode extends Span {
  name: string;
  type: string;
  /** The definitions around it that are in hidden code, from the outside in. */
  hiddenHolders?: Holding[];
}

export interface FoundMatch {
  pattern: number;
  captures: FoundNode[];
  /** Set if the main tree lacks it. */
  isHidden?: true;
}

export interface Searched {
  /** Those that have a capture, ordered by where their captures are. */
  matches: FoundMatch[];
  /** What repairs hid, where that may hold a match which is not among these. */
  unseen: Span[];
}

type SearchOptions = Pick<MatchOptions, "budget" | "narrow" | "onMatch">;

/** A query's matches in all of a source: in its tree, and in the code that repairs took out of that. */
export function searchSource(query: CompiledQuery, parsed: ParsedSource, options: SearchOptions): Searched {
  const unseen: Span[] = [];
  const onFiller = (node: Node): number => unseen.push({ start: node.startIndex, end: node.endIndex });
  const matches = findMatches(query, parsed, { ...options, onFiller })
    .filter(({ captures }) => captures.length > 0)
    .map(({ pattern, captures }): FoundMatch => ({ pattern, captures: captures.map((one) => foundNode(one, 0)) }));
  if (changesOf(parsed).spans.length === 0) return { matches, unseen };

  const shapes = query.rules.map((rule) => Shape.of(parsed.grammar, rule));
  const hidden: FoundMatch[] = [];
  const visit = (view: View): void => {
    if (view.piece && !searchPiece(query, parsed, view, view.piece, options, hidden)) unseen.push(view.piece);
  };
  const isWanted = (span: Span): boolean =>
    shapes.some((shape) => shape.mayStartIn(parsed, span) || reachesText(shape, parsed, span));
  for (const piece of forEachView(parsed, options.budget, visit, isWanted)) {
    if (shapes.some((shape) => mayBeInUnparsed(shape, parsed, piece))) unseen.push(piece);
  }
  return { matches: merged(matches, hidden), unseen };
}

/** A text that lacks the query's literals has no match, whatever its errors. A scan does not even parse it. */
export function unparsedFor(query: CompiledQuery, parsed: ParsedSource, unseen: readonly Span[]): Warning[] {
  const unparsed = unparsedWarnings(parsed, unseen);
  return unparsed.length > 0 && query.mayMatch(parsed.text, parsed.grammar.manifest) ? unparsed : [];
}

function foundNode(captured: MatchedNode, shift: number): FoundNode {
  const { start, end } = spanOfCapture(captured);
  return { name: captured.name, type: captured.node.type, start: start + shift, end: end + shift };
}

function reachesText(shape: Shape, parsed: ParsedSource, span: Span): boolean {
  if (!shape.hasLiterals || !/[\w"']/.test(parsed.text.slice(span.start, span.end))) return false;
  return stepsInto(shape, parsed, span).length > 0;
}

/** Keywords alone, such as a modifier that the grammar lacks, hold a match only for a rule that names them. */
function mayBeInUnparsed(shape: Shape, parsed: ParsedSource, piece: Span): boolean {
  if (!shape.mayStartIn(parsed, piece)) return false;
  const text = parsed.text.slice(piece.start, piece.end);
  const isKeyword = (word: string): boolean => parsed.grammar.language.idForNodeType(word, false) !== null;
  return (
    shape.hasLiterals || shape.namesTokenIn(text) || !/^\W*\w*\W*$/.test(text) || !isKeyword(text.replace(/\W/g, ""))
  );
}

/** Adds a piece's matches to `found`. False if it may be part of others. */
function searchPiece(
  query: CompiledQuery,
  source: ParsedSource,
  view: View,
  piece: Span,
  { budget, onMatch }: SearchOptions,
  found: FoundMatch[],
): boolean {
  let isComplete = true;
  const rootsByPattern = new Map<number, Set<number>>();
  const shapeOf = new Map(query.rules.map((rule) => [rule.index, Shape.of(source.grammar, rule)]));
  const ignores = query.rules.flatMap(({ written }) => written.calls.filter((call) => typeArguments(call).length > 0));
  for (const match of findMatches(query, view.parsed, { budget, narrow: false, ignores })) {
    const { pattern, captures } = match;
    const shape = shapeOf.get(pattern) as Shape;
    const root = rootOf(match, shape);
    // Such a match rests on the made-up code around the piece.
    if (!root || root.startIndex + view.shift < piece.start || root.startIndex + view.shift >= piece.end) continue;
    rootsByPattern.set(pattern, (rootsByPattern.get(pattern) ?? new Set()).add(root.id));
    if (shape.looksOutward || !captures.every(({ node }) => view.owns(node))) {
      isComplete = false;
      continue;
    }
    onMatch?.(match);
    found.push({ pattern, captures: captures.map((one) => inSource(one, view, piece, budget)), isHidden: true });
  }
  const open = openNodes(view, piece);
  return (
    isComplete &&
    [...shapeOf].every(([pattern, shape]) => {
      const roots = rootsByPattern.get(pattern);
      const mayGoOn = (node: Node): boolean =>
        !roots?.has(node.id) && shape.roots.some((step) => fits(step, node.type));
      if (shape.innerSteps.length > 0 && open.some(mayGoOn) && mayMatchFrom(shape, source, piece)) return false;
      return (
        open.some(({ id }) => roots?.has(id)) || !suppliesStep(stepsInto(shape, source, piece), source, view, piece)
      );
    })
  );
}

function mayMatchFrom(shape: Shape, source: ParsedSource, { start }: Span): boolean {
  return source.text[start] !== "#" && shape.mayMatchIn(source, { start, end: source.text.length });
}

/** Nothing for the root of the piece's tree, which stands for no part of the source. */
function rootOf({ captures: [first] }: Match, { depths }: Shape): Node | undefined {
  let node = first?.node;
  for (let depth = depths.get(first?.name ?? "") ?? 0; depth > 0; depth--) node = node?.parent ?? undefined;
  return node?.id === node?.tree.rootNode.id ? undefined : node;
}

function inSource(captured: MatchedNode, view: View, piece: Span, budget: Budget): FoundNode {
  const node = foundNode(captured, view.shift);
  return {
    ...node,
    end: Math.min(node.end, piece.end),
    hiddenHolders: holdingsInPiece(view, spanOfCapture(captured), budget),
  };
}

/** A piece may repeat a little of the main tree, and so may a piece of a piece. */
function merged(matches: FoundMatch[], hidden: readonly FoundMatch[]): FoundMatch[] {
  if (hidden.length === 0) return matches;
  const keyOf = ({ pattern, captures }: FoundMatch): string =>
    `${pattern} ${captures.map(({ name, start, end }) => `${name} ${start} ${end}`)}`;
  const byKey = new Map(hidden.map((match) => [keyOf(match), match]));
  const starts = new Set(hidden.map(({ captures }) => captures[0]?.start));
  for (const match of matches) if (starts.has(match.captures[0]?.start)) byKey.delete(keyOf(match));
  return [...matches, ...byKey.values()].sort(({ captures: [a], pattern }, { captures: [b], pattern: other }) =>
    a && b ? a.start - b.start || b.end - a.end || pattern - other : 0,
  );
}
