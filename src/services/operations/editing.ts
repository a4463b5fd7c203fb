// What the operations that change files have in common.
import * as v from "valibot";
import { optional } from "../protocol/fields.ts";
import { warningsField } from "../protocol/results.ts";
import type { Paint } from "./text/paint.ts";

export const writeField = optional(v.boolean(), "Change the files. The daemon's ports refuse this.");

export const sourceFields = {
  source: optional(v.string(), "The text itself, in place of paths."),
  file: optional(v.string(), "The name of source."),
};

export const editedEntries = { diff: v.optional(v.string()), written: v.array(v.string()), warnings: warningsField };

/** What a match has besides its place. */
export const matchEntries = {
  endLine: v.number(),
  endColumn: v.number(),
  text: v.string(),
  lineText: v.string(),
  variables: v.record(v.string(), v.string()),
  within: v.optional(v.string()),
  replacement: v.optional(v.string()),
  /** What `replacement` takes the place of, where that is not the whole match. */
  replaces: v.optional(v.object({ startIndex: v.number(), endIndex: v.number() })),
  /** Its replacement is not made, because an earlier or outer one is. */
  overlapped: v.optional(v.boolean()),
};

/** The files that were written, or else the diff. */
export function editedLines(
  { diff, written = [] }: { diff?: string | undefined; written?: string[] },
  paint: Paint,
): string[] {
  if (written.length > 0) return written.map((file) => `${paint("dim", "wrote")} ${paint("magenta", file)}`);
  return (diff ?? "")
    .split("\n")
    .slice(0, -1)
    .map((line) => paint(line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "kept", line));
}
