import type { Span } from "../../text/blank.ts";
import type { Literals } from "./regex/literals-of.ts";

/** Gives the first occurrence in a text at or after an index. */
export type Finder = (text: string, from: number) => Span | undefined;

/** Searches for any of several sets of literals. It may find more than they name, and never less. */
export function literalFinder(wanted: readonly Literals[]): Finder {
  const texts = [...new Set(wanted.flatMap((literals) => literals.texts))];
  const ignoreCase = wanted.some((literals) => literals.ignoreCase);
  const [only] = texts;
  if (only !== undefined && texts.length === 1 && !ignoreCase) {
    return (text, from) => {
      const start = text.indexOf(only, from);
      return start < 0 ? undefined : { start, end: start + only.length };
    };
  }
  const escaped = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(escaped.join("|"), ignoreCase ? "giu" : "g");
  return (text, from) => {
    pattern.lastIndex = from;
    const found = pattern.exec(text);
    return found ? { start: found.index, end: pattern.lastIndex } : undefined;
  };
}
