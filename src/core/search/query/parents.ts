import type { Node, Tree } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import type { DefinitionNode } from "../../facts/definition-node.ts";
import { findDefinitions, maxDefinitionDepth } from "../../facts/find-definitions.ts";
import { isCallable, isScope, oneLine, qualify } from "../../facts/names.ts";
import type { View } from "../../syntax/hidden/views.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { DefinitionIndex } from "./definition-index.ts";

/** The node of one definition, with all the definitions in it. */
interface Region extends Span {
  outermost: DefinitionNode;
  index: DefinitionIndex;
}

const regionsByTree = new WeakMap<Tree, Region[]>();

// Past these, finding all of a file's definitions at once is cheaper.
const maxRegions = 64;
const maxSpans = 256;
const minLengthPerSpan = 3000;

const maxOpenEnded = 8;

export interface Place {
  /** The name of the innermost definition. */
  parent?: string;
  /** The qualified name of the innermost function, method or class. */
  within?: string;
}

export type Holding = Pick<DefinitionNode, "type" | "name" | "owner">;

interface Named extends Place {
  qualifiedName?: string;
}

const nowhere: Named = {};
const namesByHolder = new WeakMap<DefinitionNode, Named>();

/**
 * The definitions that hold each span. Finding all of a file's definitions costs most of a parse,
 * so for a few spans only the definitions around them are searched.
 */
export function placesOf(
  parsed: ParsedSource,
  spans: readonly (Span & { hiddenHolders?: Holding[] })[],
  budget: Budget,
): Place[] {
  const areFew = spans.length <= Math.min(maxSpans, parsed.text.length / minLengthPerSpan);
  const near = areFew && !DefinitionIndex.isKnown(parsed.tree) ? holdersNear(parsed, spans, budget) : undefined;
  const all = near ? undefined : DefinitionIndex.of(parsed, budget);
  return spans.map((span, index) => {
    if (index % 256 === 0) checkBudget(budget);
    let holder = all ? all.holderOf(span) : near?.[index];
    const [outermost] = span.hiddenHolders ?? [];
    // A function's header in another branch of an `#if` lies inside the function that was kept.
    if (outermost && holder && isCallable(outermost.type) && isCallable(holder.type)) holder = holder.enclosing;
    return span.hiddenHolders?.reduce(inside, namesOf(holder)) ?? namesOf(holder);
  });
}

/** The definitions of a hidden piece that hold a span of its text, from the outside in. */
export function holdingsInPiece(view: View, span: Span, budget: Budget): Holding[] {
  const holdings: Holding[] = [];
  for (let outer = DefinitionIndex.of(view.parsed, budget).holderOf(span); outer; outer = outer.enclosing) {
    if (outer.nameNode && view.owns(outer.nameNode))
      holdings.push({ type: outer.type, name: outer.name, owner: outer.owner });
  }
  return holdings.reverse();
}

function inside(outer: Named, { type, name, owner }: Holding): Named {
  const parent = oneLine(name);
  const qualifiedName = qualify(outer.qualifiedName, { type, name: parent, owner });
  return { parent, qualifiedName, within: isScope(type) ? qualifiedName : outer.within };
}

export function namesOf(holder: DefinitionNode | undefined): Named {
  const unnamed: DefinitionNode[] = [];
  let outer = holder;
  for (; outer && !namesByHolder.has(outer); outer = outer.enclosing) unnamed.push(outer);
  let names = (outer && namesByHolder.get(outer)) ?? nowhere;
  for (const definition of unnamed.reverse()) {
    names = inside(names, definition);
    namesByHolder.set(definition, names);
  }
  return names;
}

/**
 * Gives nothing unless each span is inside a definition's own node. Elsewhere its holder may be one that
 * reaches over it from afar, as a function does over its attributes, or a namespace over the rest of a file.
 */
export function holdersNear(
  parsed: ParsedSource,
  spans: readonly Span[],
  budget: Budget,
): DefinitionNode[] | undefined {
  const regions = regionsByTree.get(parsed.tree) ?? [];
  regionsByTree.set(parsed.tree, regions);
  const holders: DefinitionNode[] = [];
  for (const span of spans) {
    let region = regions.find((known) => surrounds(known, span));
    if (!region) {
      region = regions.length < maxRegions ? regionAround(parsed, span, budget) : undefined;
      if (!region) return undefined;
      regions.push(region);
    }
    const holder = region.index.holderOf(span);
    let outer = holder;
    while (outer && outer !== region.outermost) outer = outer.enclosing;
    if (!holder || !outer) return undefined;
    holders.push(holder);
  }
  return holders;
}

function surrounds(outer: Span, { start, end }: Span): boolean {
  return outer.start <= start && end <= outer.end && end - start < outer.end - outer.start;
}

function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}

/** How many nodes, from the inside out, may turn out to be no definition before the search is given up. */
const maxTries = 4;

function regionAround(parsed: ParsedSource, span: Span, budget: Budget): Region | undefined {
  const openEnded = openEndedBefore(parsed, span);
  if (!openEnded) return undefined;
  for (const node of candidatesAround(parsed, span, budget).slice(0, maxTries)) {
    const range = spanOf(node);
    const { definitions } = findDefinitions(parsed.grammar, parsed, budget, [...openEnded, range]);
    const outermost = definitions.findLast((definition) => definition.node.id === node.id);
    // A definition that reaches beyond its node and a `;`, as a name in a pattern does, may share its span with others.
    if (outermost && outermost.end <= node.endIndex + 1)
      return { ...range, outermost, index: new DefinitionIndex(definitions) };
  }
  return undefined;
}

/** Where the definitions may start that reach over a span from before it. Nothing if there are many such places. */
function openEndedBefore({ grammar, repaired }: ParsedSource, span: Span): Span[] | undefined {
  const { openEnded } = grammar.hooks;
  const places: Span[] = [];
  for (const { index } of openEnded ? repaired.slice(0, span.start).matchAll(openEnded) : []) {
    if (places.push({ start: index, end: index + 1 }) > maxOpenEnded) return undefined;
  }
  return places;
}

/** The nodes around a span that the rules take for definitions wherever they stand, innermost first. */
function candidatesAround({ grammar, tree }: ParsedSource, span: Span, budget: Budget): Node[] {
  const matches = grammar.segmentRules.matches(tree.rootNode, {
    startIndex: span.start,
    endIndex: span.start + 1,
    maxStartDepth: maxDefinitionDepth,
    progressCallback: () => budget() !== undefined,
  });
  checkBudget(budget);
  const candidates = new Map<number, Node>();
  const conditional = new Set<number>();
  for (const { captures, setProperties } of matches) {
    const node = captures.find(({ name }) => name.startsWith("segment."))?.node;
    if (!node || node.startIndex > span.start || !surrounds(spanOf(node), span)) continue;
    candidates.set(node.id, node);
    if (setProperties?.within) conditional.add(node.id);
  }
  return [...candidates.values()].filter(({ id }) => !conditional.has(id)).sort((a, b) => b.startIndex - a.startIndex);
}
