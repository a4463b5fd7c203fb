import { type Budget, checkBudget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import type { Capture } from "../../model.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { CompiledQuery } from "./compile-query.ts";
import { findMatches, type Match } from "./find-matches.ts";
import { parentsOf } from "./parents.ts";
import { spanOfCapture } from "./predicates.ts";

export interface CaptureOptions {
  budget: Budget;
  includeText: boolean;
  includeLine: boolean;
  /** The most that the captures may take as JSON. */
  maxCharacters: number;
}

/** The least that a capture takes as JSON, besides its strings. */
const fixedCharacters = 130;

/** Of a line longer than this, which is minified code, `lineText` is the part around the capture's start. */
const longLine = 1000;
const charactersBefore = 60;
const charactersAfter = 140;

/** A query's matches, each as its captures in source order. It never gives only some of them. */
export function captureMatches(query: CompiledQuery, parsed: ParsedSource, options: CaptureOptions): Capture[][] {
  const { budget, includeText, includeLine, maxCharacters } = options;
  const { text, lines } = parsed;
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
  const matches = findMatches(query, parsed, { budget, onMatch }).filter(({ captures }) => captures.length > 0);
  if (matches.length === 0) return [];

  const found = matches.flatMap(({ pattern, captures }, match) =>
    captures.map((captured) => ({ name: captured.name, ...spanOfCapture(captured), match, pattern })),
  );
  found.sort((a, b) => a.start - b.start || b.end - a.end);
  const parents = parentsOf(parsed, found, budget);
  const captured = matches.map((): Capture[] => []);
  for (const [index, { name, start, end, match, pattern }] of found.entries()) {
    if (index % 256 === 0) checkBudget(budget);
    const parent = parents[index];
    const lineText = includeLine ? lineAt(parsed, start) : undefined;
    spend((parent?.length ?? 0) + (lineText?.length ?? 0));
    captured[match]?.push({
      name,
      text: includeText ? text.slice(start, end) : undefined,
      ...lines.extentOf({ startIndex: start, endIndex: end }),
      match,
      pattern,
      parent,
      lineText,
    });
  }
  return captured;
}

function lineAt({ text, lines }: ParsedSource, index: number): string {
  const row = lines.rowOf(index);
  const [start, end] = [lines.startOf(row), lines.endOf(row)];
  if (end - start <= longLine) return text.slice(start, end);
  const part = text.slice(Math.max(start, index - charactersBefore), Math.min(end, index + charactersAfter));
  // A cut may fall inside a surrogate pair.
  return part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
