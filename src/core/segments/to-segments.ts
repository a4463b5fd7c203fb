import { lastAtMost } from "../last-at-most.ts";
import type { Lines } from "../lines.ts";
import type { Segment } from "../model.ts";
import type { Entry } from "./outline.ts";

/** Past this, a line is minified code, and repeating it for each definition on it would be quadratic. */
const longLine = 1000;

/** The protocol's segments for entries of a text. Without `text`, they have no `content`. */
export function toSegments(entries: readonly Entry[], lines: Lines, text?: string): Segment[] {
  const longRows: number[] = [];
  for (let row = 0; text !== undefined && row < lines.count; row++) {
    if (lines.endOf(row) - lines.startOf(row) > longLine) longRows.push(row);
  }
  return entries.map((entry) => {
    const first = lines.rowOf(entry.start);
    const last = lines.rowOf(Math.max(entry.start, entry.end - 1));
    const minified = (longRows[lastAtMost(longRows, last)] ?? -1) >= first;
    return {
      type: entry.type,
      name: entry.name,
      startLine: first + 1,
      endLine: last + 1,
      content: minified ? text?.slice(entry.start, entry.end) : text?.slice(lines.startOf(first), lines.endOf(last)),
      lineCount: last - first + 1,
      parent: entry.parent,
      extends: entry.extends,
      signature: entry.signature,
      exported: entry.exported || undefined,
    };
  });
}
