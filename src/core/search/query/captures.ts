import { type Budget, checkBudget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import { tooDeepForDefinitions, tooDeepWarning } from "../../facts/find-definitions.ts";
import type { Capture, Warning } from "../../model.ts";
import { type Origin, wholeOrigin } from "../../syntax/excerpt.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import type { CompiledQuery } from "./compile-query.ts";
import type { Match } from "./find-matches.ts";
import { placesOf } from "./parents.ts";
import { type FoundNode, searchSource, unparsedFor } from "./search-source.ts";

export interface CaptureOptions {
  budget: Budget;
  includeText: boolean;
  includeLine: boolean;
  /** The most that the captures may take as JSON. */
  maxCharacters: number;
  /** For an excerpt. */
  origin?: Origin;
}

/** The least that a capture takes as JSON, besides its strings. */
const fixedCharacters = 130;

/** Of a line longer than this, which is minified code, `lineText` is the part around the capture's start. */
const longLine = 1000;
const charactersBefore = 60;
const charactersAfter = 140;

export interface Captured {
  /** Each as its captures in source order. */
  matches: Capture[][];
  /** The query's own, and `Unparsed` if a syntax error or a repair may have hidden a match. */
  warnings: Warning[];
}

/** A query's matches. It never gives only some of them without a warning. */
export function findCaptures(query: CompiledQuery, parsed: ParsedSource, options: CaptureOptions): Captured {
  const { budget, includeText, includeLine, maxCharacters, origin = wholeOrigin(parsed) } = options;
  const { text, lines, restore } = origin;
  const inSource = ({ start, end }: Span): Span => ({ start: restore(start), end: restore(end) });
  let characters = 0;
  const spend = (count: number): void => {
    characters += count;
    if (characters <= maxCharacters) return;
    const hint = "Narrow the query, set context.includeContent to false, or raise the limit with --max-result-bytes.";
    throw new LoraxError("ResultTooLarge", `The captures take more than ${maxCharacters} characters`, { hint });
  };
  const onMatch = ({ captures }: Match): void => {
    for (const { name, node } of captures) {
      spend(fixedCharacters + name.length + (includeText ? node.endIndex - node.startIndex : 0));
    }
  };
  const { matches, unseen } = searchSource(query, parsed, { budget, onMatch });
  const warnings = [...query.warnings, ...unparsedFor(query, { ...parsed, text, lines }, unseen.map(inSource))];
  const found: (FoundNode & { match: number; pattern: number })[] = [];
  for (const [match, { pattern, captures }] of matches.entries()) {
    for (const { name, type, start, end, hiddenHolders } of captures) {
      found.push({ name, type, start, end, hiddenHolders, match, pattern });
    }
  }
  found.sort((a, b) => a.start - b.start || b.end - a.end);
  const places = placesOf(parsed, found, budget);
  const captured = matches.map((): Capture[] => []);
  for (const [index, node] of found.entries()) {
    if (index % 256 === 0) checkBudget(budget);
    const { name, type, match, pattern } = node;
    const { start, end } = inSource(node);
    const { parent, within } = places[index] ?? {};
    const lineText = includeLine ? lineAt(origin, start) : undefined;
    spend((parent?.length ?? 0) + (within?.length ?? 0) + (lineText?.length ?? 0));
    const { startPosition, endPosition, startIndex, endIndex } = lines.extentOf({ startIndex: start, endIndex: end });
    captured[match]?.push({
      name,
      text: includeText ? text.slice(start, end) : undefined,
      startPosition,
      endPosition,
      startIndex,
      endIndex,
      match,
      pattern,
      parent,
      type,
      within,
      lineText,
    });
  }
  const [deep] = found.length > 0 ? tooDeepForDefinitions(parsed.tree, budget) : [];
  const lacksHolders = deep && found.some(({ start }) => deep.start <= start && start < deep.end);
  return {
    matches: captured,
    warnings: lacksHolders ? [...warnings, tooDeepWarning(inSource(deep), lines)] : warnings,
  };
}

export function lineAt({ text, lines }: Pick<ParsedSource, "text" | "lines">, index: number): string {
  const row = lines.rowOf(index);
  const [start, end] = [lines.startOf(row), lines.endOf(row)];
  if (end - start <= longLine) return text.slice(start, end);
  const part = text.slice(Math.max(start, index - charactersBefore), Math.min(end, index + charactersAfter));
  // A cut may fall inside a surrogate pair.
  return part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
