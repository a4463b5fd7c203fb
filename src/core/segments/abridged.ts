import type { Span } from "../blank.ts";
import type { Entry } from "./outline.ts";
import type { Cut } from "./shorten.ts";
import { onOneLine } from "./signature.ts";

/** A definition so plain that a scanner can tell what the parser would. */
export interface KnownDefinition extends Span {
  type: string;
  nameSpan: Span;
  /** Where its signature ends, if it has one. No comment lies before that. */
  headerEnd?: number;
}

/** A text made ready for an outline. */
export interface Abridged {
  /** As from `prepare`, outside the cuts. */
  prepared: string;
  cuts: Cut[];
  /** The definitions inside the cuts. None of them holds a definition that is left to the parser. */
  known: KnownDefinition[];
}

/** The entries that were parsed and those that were known, in one order. */
export function withKnown(parsed: Entry[], known: readonly KnownDefinition[], text: string): Entry[] {
  if (known.length === 0) return parsed;
  const added = known.map(
    ({ type, start, end, nameSpan, headerEnd }): Entry => ({
      type,
      name: text.slice(nameSpan.start, nameSpan.end),
      start,
      end,
      nameSpan,
      parent: undefined,
      extends: undefined,
      signature: headerEnd === undefined ? undefined : onOneLine(text.slice(start, headerEnd)),
      exported: false,
    }),
  );
  const entries = parsed.concat(added).sort((a, b) => a.start - b.start || b.end - a.end);
  const wasParsed = new Set(parsed);
  const around: Entry[] = [];
  for (const entry of entries) {
    while ((around.at(-1)?.end ?? Infinity) < entry.end) around.pop();
    if (!wasParsed.has(entry)) entry.parent = around.at(-1)?.name;
    around.push(entry);
  }
  return entries;
}
