import { mebibyte } from "../settings.ts";
import type { Match } from "./model.ts";

const bytesPerMatch = 100;
const bytesPerCapture = 200;
/** Well within the 4 MiB that a gRPC client takes by default. */
const maxPageBytes = 2 * mebibyte;

/** About what a match takes in memory. */
export function sizeOf({ file, captures }: Match): number {
  return captures.reduce((sum, { text = "" }) => sum + bytesPerCapture + 2 * text.length, bytesPerMatch + file.length);
}

export function pageMatches(
  all: readonly Match[],
  offset: number,
  limit: number = Number.POSITIVE_INFINITY,
): { matches: Match[]; nextOffset: number | undefined } {
  let end = offset;
  for (let bytes = 0; end < all.length && end - offset < limit; end++) {
    bytes += sizeOf(all[end] as Match);
    if (bytes > maxPageBytes && end > offset) break;
  }
  return { matches: all.slice(offset, end), nextOffset: end < all.length ? end : undefined };
}
