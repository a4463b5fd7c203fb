// What a valid query may have that its writer can hardly have meant.
import type { Warning } from "../../model.ts";
import type { ReadRule } from "./read-query.ts";
import type { Call } from "./syntax/ast.ts";

const excerptLength = 60;

/** The warnings for one pattern of a query. `number` is absent if it is the only one. */
export function slipsIn(source: string, rule: ReadRule, number: number | undefined): Warning[] {
  const warnings = rule.calls.flatMap((call) => lostBackslash(source, call) ?? []);
  if (!rule.root || rule.counts.size > 0) return warnings;
  const written = source.slice(rule.root.start, rule.root.end).replace(/\s+/g, " ");
  const example = written.length > excerptLength ? `${written.slice(0, excerptLength)} ...)` : written;
  const subject = number === undefined ? "The query" : `Pattern ${number}`;
  const message = `${subject} has no capture, so it gives no results. Add one after the node that you want: ${example} @match`;
  return [{ code: "NoCapture", message }, ...warnings];
}

/** A query's string gives these a meaning of its own, and drops the backslash before any other character. */
const stringEscapes = '\\"nrt0';
/** Without its backslash, any other character means the same to a regex. */
const meaningful = /[A-Za-z1-9.+*?()|[\]{}^$<>]/;
const meaningfulInClass = /[A-Za-z1-9[\]^-]/;

function lostBackslash(source: string, { name, args: [, regex] }: Call): Warning | undefined {
  if (!/^(?:any-)?(?:not-)?match\?$/.test(name.text) || !regex || regex.isCapture) return undefined;
  const written = source.slice(regex.start, regex.end);
  let inClass = false;
  const mended = written.replace(/\\\\[[\]]|\\(.)|[[\]]/gs, (part, char: string | undefined) => {
    if (part.length === 1) inClass = part === "[";
    const isLost = char && !stringEscapes.includes(char) && (inClass ? meaningfulInClass : meaningful).test(char);
    return isLost ? `\\${part}` : part;
  });
  if (mended === written) return undefined;
  const message = `The regex ${written} is read as ${regex.text}, because a query's string takes one level of backslashes. Write ${mended}`;
  return { code: "LostBackslash", message };
}
