import type { Warning } from "../model.ts";
import type { Span } from "../text/blank.ts";
import type { Lines } from "../text/lines.ts";
import { faultsOf } from "./faults.ts";
import type { ParsedSource } from "./parse.ts";

/**
 * The `Unparsed` warning of a source with syntax errors or `unseen` spans, as a list of one or none. Ranges on one
 * line are joined.
 */
export function unparsedWarnings(
  { tree, text, lines, stalledAt }: ParsedSource,
  unseen: readonly Span[] = [],
): Warning[] {
  const spans: { startIndex: number; endIndex: number }[] = faultsOf(tree);
  for (const { start, end } of unseen) spans.push({ startIndex: start, endIndex: end });
  if (unseen.length > 0) spans.sort((a, b) => a.startIndex - b.startIndex);
  if (stalledAt !== undefined) spans.push({ startIndex: stalledAt, endIndex: text.length });
  return warningsAt(spans, lines);
}

/** The same for `unseen` spans alone. */
export function unseenWarnings({ lines }: ParsedSource, unseen: readonly Span[]): Warning[] {
  const spans = unseen.map(({ start, end }) => ({ startIndex: start, endIndex: end }));
  return warningsAt(
    spans.sort((a, b) => a.startIndex - b.startIndex),
    lines,
  );
}

function warningsAt(spans: readonly { startIndex: number; endIndex: number }[], lines: Lines): Warning[] {
  const ranges: NonNullable<Warning["ranges"]> = [];
  for (const { startIndex, endIndex } of spans.map((span) => lines.extentOf(span))) {
    const startLine = lines.rowOf(startIndex) + 1;
    const endLine = lines.rowOf(Math.max(startIndex, endIndex - 1)) + 1;
    const last = ranges.at(-1);
    if (!last || last.endLine < startLine) ranges.push({ startLine, endLine, startIndex, endIndex });
    else if (last.endIndex <= endIndex) Object.assign(last, { endLine, endIndex });
  }
  if (!ranges[0]) return [];
  const more = ranges.length > 1 ? ` and in ${ranges.length - 1} more place${ranges.length > 2 ? "s" : ""}` : "";
  const message = `Could not parse the code at line ${ranges[0].startLine}${more}; results there may be missing`;
  return [{ code: "Unparsed", message, ranges }];
}
