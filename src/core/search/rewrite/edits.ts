import type { Span } from "../../text/blank.ts";

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  text: string;
}

/** The edits in order. Of two that overlap, the one that starts first is kept, or else the longer. */
export function withoutOverlaps<Each extends Span>(edits: readonly Each[]): Each[] {
  let done = 0;
  return edits
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < done) return false;
      done = end;
      return true;
    });
}

/** A text, or a span of it, after edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[], span: Span = { start: 0, end: text.length }): string {
  let result = "";
  let done = span.start;
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done, span.end);
}
