import type { Tree } from "web-tree-sitter";
import { faultsOf } from "../../syntax/faults.ts";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";

/** The whole lines that hold a tree's faults, as spans that are in order and do not touch. */
export function faultyLines(text: string, tree: Tree): Span[] {
  const spans: Span[] = [];
  for (const { startIndex, endIndex } of faultsOf(tree)) {
    const last = spans.at(-1);
    if (last && endIndex <= last.end) continue;
    const lineEnd = text.indexOf("\n", endIndex);
    const end = lineEnd < 0 ? text.length : lineEnd;
    if (last && startIndex <= last.end) last.end = end;
    else spans.push({ start: text.lastIndexOf("\n", startIndex - 1) + 1, end });
  }
  return spans;
}

/** `text`, with the parts that lie in these spans taken from `rewritten`, which has the same length. */
export function rewriteWithin(text: string, rewritten: string, spans: readonly Span[]): string {
  let result = "";
  let done = 0;
  for (const { start, end } of spans) {
    result += text.slice(done, Math.max(start, done)) + rewritten.slice(Math.max(start, done), end);
    done = end;
  }
  return result + text.slice(done);
}

/** The items that touch any of these spans, which are in order. */
export function overlapping<T extends Span>(items: readonly T[], spans: readonly Span[]): T[] {
  const starts = spans.map(({ start }) => start);
  return items.filter(({ start, end }) => start <= (spans[lastAtMost(starts, end)]?.end ?? -1));
}
