import { LoraxError } from "../../../core/errors.ts";
import type { Warning } from "../../../core/model.ts";
import type { Gaps, Skipped } from "../../protocol/results.ts";
import { note } from "./page.ts";
import { printable } from "./paint.ts";

/** `3 unsupported (a.erl, b.png, ...)`. */
export function describeSkipped({ reason, count, examples }: Skipped): string {
  return `${count} ${reason} (${examples.join(", ")}${count > examples.length ? ", ..." : ""})`;
}

/** An agent's last lines: a result's warnings, and what it did not see. Throws if `path` itself could not be read. */
export function gapNotes(result: Partial<Gaps> & { warnings?: Warning[] | undefined }, path?: string): string[] {
  const { errors = [], skipped = [], unparsed = [], warnings = [] } = result;
  const missing = path === undefined ? undefined : errors.find(({ file }) => file === path);
  if (missing) throw LoraxError.fromData(missing);
  const failures = errors.map(({ file = "", message }) => (message.includes(file) ? message : `${file}: ${message}`));
  const gaps = [
    ...note("Syntax errors may hide more in", unparsed),
    ...note("Not read", failures),
    ...note("Skipped", skipped.map(describeSkipped), skipped.length),
  ];
  const remarks = note(
    "Warning",
    warnings.map(({ message }) => message),
  );
  return [...remarks, ...(gaps.length > 0 ? [gaps.join(" ")] : [])].map(printable);
}
