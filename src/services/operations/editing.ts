// What the operations that change files have in common.
import * as v from "valibot";
import { optional } from "../protocol/fields.ts";
import type { Paint } from "./text/paint.ts";

export const writeField = optional(v.boolean(), "Change the files. The daemon's ports refuse this.");

export const sourceFields = {
  source: optional(v.string(), "The text itself, in place of paths."),
  file: optional(v.string(), "The name of source."),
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
