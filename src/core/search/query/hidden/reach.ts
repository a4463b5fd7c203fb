// A hidden piece is searched by itself, which cannot find a match that is partly in it and partly around it.
// These tests say whether a rule could have such a match.
import type { Node, Tree } from "web-tree-sitter";
import { ancestorsOf } from "../../../syntax/ancestors.ts";
import { isFiller } from "../../../syntax/hidden/changes.ts";
import type { View } from "../../../syntax/hidden/views.ts";
import { typeKey } from "../../../syntax/node-types/node-types.ts";
import type { ParsedSource } from "../../../syntax/parse.ts";
import type { Span } from "../../../text/blank.ts";
import { fits, type Shape, type Step } from "./shape.ts";

interface Holder extends Span {
  node: Node;
  type: string;
}

const holdersByTree = new WeakMap<Tree, Map<number, Holder[]>>();

/** A pattern may nest deeper, but then its root is taken to fit. */
const maxHolders = 12;

/** The nodes of the main tree around a piece, from the inside out. */
function holdersOf(parsed: ParsedSource, piece: Span): Holder[] {
  const known = holdersByTree.get(parsed.tree) ?? new Map<number, Holder[]>();
  holdersByTree.set(parsed.tree, known);
  let holders = known.get(piece.start);
  if (!holders) {
    const inner = parsed.tree.rootNode.descendantForIndex(piece.start, piece.end) ?? parsed.tree.rootNode;
    holders = [...ancestorsOf(inner), inner]
      .slice(-maxHolders - 1)
      .filter((node) => !isFiller(parsed, node))
      .map((node) => ({ node, type: node.type, start: node.startIndex, end: node.endIndex }))
      .reverse();
    known.set(piece.start, holders);
  }
  return holders;
}

/** The steps that would have to match in a piece, for a match whose root lies around it. */
export function stepsInto(shape: Shape, parsed: ParsedSource, piece: Span): Step[] {
  if (shape.innerSteps.length === 0) return [];
  const holders = holdersOf(parsed, piece);
  return shape.innerSteps.filter((step) => {
    let level = 0;
    for (let outer = step.parent; outer; outer = outer.parent, level++) {
      const holder = holders[level];
      if (holder ? !fits(outer, holder.type) : holders.length < maxHolders) return false;
    }
    const root = holders[level - 1] ?? { start: 0, end: parsed.text.length };
    const around = { start: Math.min(root.start, piece.start), end: Math.max(root.end, piece.end) };
    return shape.mayMatchIn(parsed, around);
  });
}

/** Whether a piece has what one of those steps asks for. */
export function suppliesStep(steps: readonly Step[], source: ParsedSource, view: View, piece: Span): boolean {
  if (steps.length === 0) return false;
  const before = source.text.slice(Math.max(0, piece.start - 400), piece.start);
  // A branch of an `#if` stands in for the one that was kept, and may read otherwise in its place.
  if (source.text[piece.start] !== "#" && /(?:^|\n)[ \t]*#.*$/.test(before.trimEnd())) return true;
  const holder = holdersOf(source, piece)[0]?.node;
  const types = outermostTypes(view, piece);
  return steps.some((step) => {
    const taken = step.field === undefined ? null : holder?.childForFieldName(step.field);
    if (taken && !isFiller(source, taken)) return false;
    return view.parsed.tree.rootNode.hasError || types.some((type) => fits(step, type));
  });
}

/** The types of a piece's outermost nodes. */
function outermostTypes({ parsed, shift }: View, piece: Span): string[] {
  const [start, end] = [piece.start - shift, piece.end - shift];
  const types: string[] = [];
  const pending = parsed.tree.rootNode.children.slice();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.endIndex <= start || node.startIndex >= end) continue;
    if (node.startIndex >= start) types.push(typeKey(node.type, node.isNamed));
    if (node.startIndex < start) for (const child of node.children) pending.push(child);
  }
  return types;
}

/** The nodes that start in a piece, and that only the made-up code after it completes: `if (x) {`, but not `f()`. */
export function openNodes({ parsed, shift }: View, piece: Span): Node[] {
  const [start, end] = [piece.start - shift, piece.end - shift];
  const last = parsed.tree.rootNode.descendantForIndex(end - 1, end);
  return (last ? [...ancestorsOf(last)].slice(1) : []).filter(
    (node) => node.startIndex >= start && /[^\s;]/.test(parsed.text.slice(end, node.endIndex)),
  );
}
