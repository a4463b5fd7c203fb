import type { Grammar } from "../language/grammar.ts";
import { skim } from "../language/skimmer/skim.ts";
import type { Span } from "../text/blank.ts";
import { withoutLoneCr } from "../text/lines.ts";
import { type Draft, outerFirst } from "./draft.ts";
import type { Cut } from "./shorten.ts";
import { onOneLine } from "./signature.ts";

/** A definition so plain that a scanner can tell what the parser would. */
export interface KnownDefinition extends Span {
  type: string;
  nameSpan: Span;
  /** Where its signature ends, if it has one. No comment lies before that. */
  headerEnd?: number;
  /** Where its signature starts, if that is after annotations. */
  headerStart?: number;
  owner?: string;
  exported?: boolean;
}

/** A text made ready for an outline. */
export interface Abridged {
  /** As from `prepare`, outside the cuts. */
  prepared: string;
  cuts: Cut[];
  /** The definitions inside the cuts. None of them holds a definition that is left to the parser. */
  known: KnownDefinition[];
}

/** Skims a text by its language's hook, or else by its manifest. `prepare` gives the text after that hook. */
export function abridge({ hooks, manifest }: Grammar, text: string, prepare: () => string): Abridged | undefined {
  if (hooks.abridge) return hooks.abridge(withoutLoneCr(text));
  if (manifest.skim) return skim(manifest.skim, prepare());
  const cuts = hooks.skim?.(prepare());
  return cuts && { prepared: prepare(), cuts, known: [] };
}

/** The definitions that were parsed and those that were known, in one order. */
export function withKnown(parsed: Draft[], known: readonly KnownDefinition[], text: string): Draft[] {
  if (known.length === 0) return parsed;
  const added = known.map(
    ({ type, start, end, nameSpan, headerStart = start, headerEnd, owner, exported }): Draft => ({
      type,
      name: text.slice(nameSpan.start, nameSpan.end),
      start,
      end,
      nameSpan,
      enclosing: undefined,
      owner,
      signature: headerEnd === undefined ? undefined : onOneLine(text.slice(headerStart, headerEnd)),
      exported: exported || undefined,
    }),
  );
  const drafts = parsed.concat(added).sort(outerFirst);
  const wasParsed = new Set(parsed);
  const around: Draft[] = [];
  for (const draft of drafts) {
    while ((around.at(-1)?.end ?? Infinity) < draft.end) around.pop();
    if (!wasParsed.has(draft)) draft.enclosing = around.at(-1);
    around.push(draft);
  }
  return drafts;
}
