import type { Span } from "../blank.ts";
import { lastAtMost } from "../last-at-most.ts";

/** A part of a text to leave out, and what stands in for it so that the rest still parses. */
export interface Cut extends Span {
  replacement?: string;
}

export interface Shortened {
  text: string;
  /** The index in the full text of an index in the short one. A replacement's end maps to its cut's end. */
  restore(index: number): number;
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
  return { text: parts.join(""), restore: (index) => index + (shifts[lastAtMost(resumes, index)] ?? 0) };
}
