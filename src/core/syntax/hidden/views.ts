import type { Node } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import { faultsOf } from "../faults.ts";
import type { ParsedSource } from "../parse.ts";
import { changesOf, isFiller } from "./changes.ts";
import { type Fragment, parseFragment } from "./fragment.ts";
import { hiddenSpans } from "./hidden-spans.ts";

/** A tree that shows some of a source: its main tree, or that of a piece which the main tree lacks. */
export interface View {
  /** A piece has a text of its own. Its tree lives only until `forEachView` returns. */
  parsed: ParsedSource;
  /** Added to an index of `parsed.text`, it gives the index in the source. */
  shift: number;
  /** Where the piece is in the source. Absent for the main tree. */
  piece?: Span;
  /** Whether a node is the source's own: no repair's filler, and none of the code that was put around a piece. */
  owns(node: Node): boolean;
}

/** A piece's own repairs may hide pieces of it. */
const maxNesting = 3;

/**
 * Calls `visit` with the main tree, and then with a tree for each piece of hidden code that `isWanted` accepts: by
 * default, all but bare punctuation. Gives the pieces that did not parse, which are visited too. They go to
 * `unparsedWarnings`, which adds the syntax errors.
 * A piece may repeat a little of the main tree, such as a name before hidden arguments, so keep one result for a place.
 *
 * ```ts
 * const unseen = forEachView(parsed, budget, ({ parsed, shift, owns }) => {
 *   for (const { node } of query.captures(parsed.tree.rootNode)) if (owns(node)) starts.add(node.startIndex + shift);
 * });
 * ```
 */
export function forEachView(
  parsed: ParsedSource,
  budget: Budget,
  visit: (view: View) => void,
  isWanted: (span: Span) => boolean = ({ start, end }) => /\w/.test(parsed.text.slice(start, end)),
): Span[] {
  const unseen: Span[] = [];
  // The same macro is hidden in many places.
  const fragments = new Map<string, Fragment>();
  const visitPieces = (outer: View, depth: number): void => {
    const inSource = ({ start, end }: Span): Span => ({ start: start + outer.shift, end: end + outer.shift });
    const spans = hiddenSpans(outer.parsed, (span) => isWanted(inSource(span)));
    if (spans.length === 0) return;
    const { code } = changesOf(outer.parsed);
    const faults = faultsOf(outer.parsed.tree);
    const faultStarts = faults.map(({ startIndex }) => startIndex);
    for (const span of spans) {
      checkBudget(budget);
      const piece = inSource(span);
      if (outer.piece && (depth === maxNesting || !isPartOf(outer.piece, piece))) {
        if (piece.start < outer.piece.end && outer.piece.start < piece.end) unseen.push(outer.piece);
        continue;
      }
      const next = outer.parsed.repaired
        .slice(span.end, span.end + 400)
        .trimStart()
        .charAt(0);
      const isValid = (faults[lastAtMost(faultStarts, span.end)]?.endIndex ?? -1) < span.start;
      const text = code.slice(span.start, span.end);
      const key = `${isValid} ${next} ${text}`;
      const fragment = fragments.get(key) ?? parseFragment(parsed.grammar, { code: text, next, isValid }, budget);
      fragments.set(key, fragment);
      const view = viewOf(fragment, piece);
      visit(view);
      if (fragment.parsed.tree.rootNode.hasError || fragment.parsed.stalledAt !== undefined) unseen.push(piece);
      visitPieces(view, depth + 1);
    }
  };
  const main: View = { parsed, shift: 0, owns: (node) => !isFiller(parsed, node) };
  try {
    visit(main);
    visitPieces(main, 0);
  } finally {
    for (const fragment of fragments.values()) fragment.parsed.tree.delete();
  }
  return unseen;
}

function isPartOf(outer: Span, { start, end }: Span): boolean {
  return outer.start <= start && end <= outer.end && end - start < outer.end - outer.start;
}

function viewOf({ parsed, start, end }: Fragment, piece: Span): View {
  // A directive's node takes in its line end.
  const limit = parsed.text[end] === "\n" ? end + 1 : end;
  const owns = (node: Node): boolean =>
    start <= node.startIndex &&
    node.startIndex < end &&
    node.endIndex <= limit &&
    !node.hasError &&
    node.id !== parsed.tree.rootNode.id &&
    !isFiller(parsed, node);
  return { parsed, shift: piece.start - start, piece, owns };
}
