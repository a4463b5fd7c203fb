import { diffArrays } from "diff";

/** From 1, both included. */
export interface LineRange {
  startLine: number;
  endLine: number;
}

/** The search is quadratic in this. Past it, all between the first and the last difference counts as changed. */
const maxEditLength = 4000;

/** The lines of `after` that `before` lacks, in order. Line ends do not count. */
export function changedLines(before: string, after: string): LineRange[] {
  const [olds = [], news = []] = [before, after].map((text) => text.split(/\r\n?|\n/));
  const parts = diffArrays(olds, news, { maxEditLength });
  if (!parts) {
    const first = news.findIndex((line, index) => line !== olds[index]);
    const last = news.findLastIndex((line, index) => line !== olds[index + olds.length - news.length]);
    return first >= 0 && first <= last ? [{ startLine: first + 1, endLine: last + 1 }] : [];
  }
  const ranges: LineRange[] = [];
  let done = 0;
  for (const { added, removed, count } of parts) {
    if (added) ranges.push({ startLine: done + 1, endLine: done + count });
    if (!removed) done += count;
  }
  return ranges;
}
