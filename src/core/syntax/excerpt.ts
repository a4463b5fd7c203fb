// A search for a literal need only parse the definitions that hold it.
import type { Node } from "web-tree-sitter";
import type { Budget } from "../budget.ts";
import { type Cut, shorten } from "../facts/shorten.ts";
import type { Grammar } from "../language/grammar.ts";
import { bodiesOf } from "../language/skimmer/bodies.ts";
import { Lines } from "../text/lines.ts";
import { type ParsedSource, parseRepairing, prepareText, type Source } from "./parse.ts";

/** What a search needs of a text. */
export interface Focus {
  /** Equal for searches that need the same. */
  key: string;
  /** In order. Each result has one of them in it. */
  positionsIn(text: string): readonly number[];
  /** Whether a result could be a node of this type, or depend on all that such a node holds. */
  needsWhole(type: string): boolean;
}

/** The way back from a parsed text to its source, which is the same text unless that is an excerpt. */
export interface Origin extends Pick<ParsedSource, "text" | "lines"> {
  /** The index in the source of an index in the parsed text. */
  restore(index: number): number;
}

export function wholeOrigin({ text, lines }: ParsedSource): Origin {
  return { text, lines, restore: (index) => index };
}

/** A source without the statements and members that lack some positions. Its tree has no errors. */
export interface Excerpt {
  /** Of the short text. Whoever asked for it calls `parsed.tree.delete()`. */
  parsed: ParsedSource;
  origin: Origin;
  /** The types of the nodes that have lost a part, or that stand in for one. All others are as in a full parse. */
  cutTypes: ReadonlySet<string>;
}

/** For a smaller gain, the whole tree is worth more: it serves the next search too. */
const minCutLength = 1000;
const minCutShare = 0.15;

/**
 * Parses the top-level statements and the members that hold one of the ascending `positions`, in the types and
 * namespaces around them. Gives nothing if only a parse of the whole text can be trusted, or is hardly slower.
 *
 * ```ts
 * const excerpt = parseExcerpt(grammar, source, [source.text.indexOf("strcpy")], budget);
 * const starts = excerpt && callsIn(excerpt.parsed).map(({ start }) => excerpt.origin.restore(start));
 * ```
 */
export function parseExcerpt(
  grammar: Grammar,
  source: Source,
  positions: readonly number[],
  budget: Budget,
): Excerpt | undefined {
  const { hooks } = grammar;
  if (source.text.length < minCutLength || !canDivide(grammar)) return undefined;
  const prepared = prepareText(grammar, source);
  // A definition that reaches over the statements after it is part of their names.
  const openEnded = hooks.openEnded ? Array.from(prepared.matchAll(hooks.openEnded), ({ index }) => index) : [];
  const kept = openEnded.length > 0 ? [...positions, ...openEnded].sort((a, b) => a - b) : positions;
  const cuts = bodiesOf(grammar, prepared, kept) ?? [];
  const cutLength = cuts.reduce((sum, { start, end }) => sum + end - start, 0);
  if (cutLength < Math.max(minCutLength, prepared.length * minCutShare)) return undefined;
  const short = shorten(prepared, cuts);
  const text = prepared === source.text ? short.text : shorten(source.text, cuts).text;
  const parsed = { ...parseRepairing(grammar, short.text, budget), grammar, text, lines: new Lines(text) };
  // Recovery from an error could depend on what was left out.
  const around =
    parsed.tree.rootNode.hasError || parsed.stalledAt !== undefined ? undefined : nodesAround(parsed, cuts);
  const { seesNext } = hooks;
  if (around && !(seesNext && around.some(({ namedChildren }) => namedChildren.some(seesNext)))) {
    const origin = { text: source.text, lines: new Lines(source.text), restore: short.restore };
    return { parsed, origin, cutTypes: new Set(around.map(({ type }) => type)) };
  }
  parsed.tree.delete();
  return undefined;
}

export function canDivide({ hooks, manifest }: Grammar): boolean {
  return Boolean(hooks.items ?? manifest.skim?.items);
}

/** Whether a search gives the same for an excerpt as for the whole text. */
export function serves({ cutTypes }: Excerpt, { needsWhole }: Focus): boolean {
  return ![...cutTypes].some(needsWhole);
}

function nodesAround({ tree }: ParsedSource, cuts: readonly Cut[]): Node[] {
  const met = new Map([[tree.rootNode.id, tree.rootNode]]);
  let shift = 0;
  for (const { start, end, replacement = "" } of cuts) {
    const at = start - shift + Math.max(0, replacement.search(/\S/));
    for (let node = tree.rootNode.descendantForIndex(at, at + 1); node && !met.has(node.id); node = node.parent) {
      met.set(node.id, node);
    }
    shift += end - start - replacement.length;
  }
  return [...met.values()];
}

/** Whether a whole tree says all that an excerpt of it would, and no more: it has no error, and needed no repair. */
export function isPlain({ tree, text, repaired, stalledAt }: ParsedSource): boolean {
  return !tree.rootNode.hasError && stalledAt === undefined && text === repaired;
}
