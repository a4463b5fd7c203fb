import type { Capture } from "../../model.ts";

/** The captures of a file's matches as one list, an outer one before those inside it. */
export function inSourceOrder(matches: readonly Capture[][]): Capture[] {
  return matches.flat().sort((a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex);
}
