import type { Span } from "../text/blank.ts";
import { lastAtMost } from "../text/last-at-most.ts";

/** A part of a text to leave out, and what stands in for it so that the rest still parses. */
export interface Cut extends Span {
  replacement?: string;
  /** The comments in it, in order. A signature leaves them out, so a cut that may lie in a header names them. */
  comments?: Span[];
}

/** The way back from a shortened text to the full one. */
export interface Restorer {
  /** The index in the full text of an index in the short one. A replacement's end maps to its cut's end. */
  restore(index: number): number;
  /** The comments that were cut from a span of the full text. */
  cutComments(span: Span): Span[];
}

export const notShortened: Restorer = { restore: (index) => index, cutComments: () => [] };

export interface Shortened extends Restorer {
  text: string;
}

/** Applies cuts that are in order and do not overlap. */
export function shorten(full: string, cuts: readonly Cut[]): Shortened {
  const parts: string[] = [];
  const resumes: number[] = [];
  const shifts: number[] = [];
  let done = 0;
  let shift = 0;
  for (const { start, end, replacement = "" } of cuts) {
    parts.push(full.slice(done, start), replacement);
    shift += end - start - replacement.length;
    resumes.push(end - shift);
    shifts.push(shift);
    done = end;
  }
  parts.push(full.slice(done));
  const comments = cuts.flatMap((cut) => cut.comments ?? []);
  const starts = comments.map(({ start }) => start);
  return {
    text: parts.join(""),
    restore: (index) => index + (shifts[lastAtMost(resumes, index)] ?? 0),
    cutComments: ({ start, end }) => comments.slice(lastAtMost(starts, start - 1) + 1, lastAtMost(starts, end - 1) + 1),
  };
}
