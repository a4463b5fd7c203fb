import { type Budget, checkBudget } from "../budget.ts";
import { LoraxError } from "../errors.ts";
import type { Capture } from "../model.ts";
import type { ParsedSource } from "../parse.ts";
import type { CompiledQuery } from "./compile-query.ts";
import { DefinitionIndex } from "./definition-index.ts";
import { findMatches, type Match } from "./find-matches.ts";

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

/** A query's captures in source order, an outer one before those inside it. It never gives only some of them. */
export function capturesOf(query: CompiledQuery, parsed: ParsedSource, options: CaptureOptions): Capture[] {
  const { budget, includeText, includeLine, maxCharacters } = options;
  const { text, lines } = parsed;
  let characters = 0;
  const spend = (count: number): void => {
    characters += count;
    if (characters <= maxCharacters) return;
    const hint = "Narrow the query, capture smaller nodes, or leave the text out with includeContent: false.";
    throw new LoraxError("ResultTooLarge", `The captures take more than ${maxCharacters} characters`, { hint });
  };
  const onMatch = ({ captures }: Match): void => {
    for (const { name, node } of captures) {
      spend(fixedCharacters + name.length + (includeText ? node.endIndex - node.startIndex : 0));
    }
  };
  const matches = findMatches(query, parsed, { budget, onMatch }).filter(({ captures }) => captures.length > 0);
  if (matches.length === 0) return [];

  const definitions = DefinitionIndex.of(parsed, budget);
  const result: Capture[] = [];
  for (const [match, { pattern, captures }] of matches.entries()) {
    for (const { name, node } of captures) {
      if (result.length % 256 === 0) checkBudget(budget);
      const { startIndex, endIndex } = node;
      const capture: Capture = {
        name,
        text: includeText ? text.slice(startIndex, endIndex) : undefined,
        startPosition: lines.positionOf(startIndex),
        endPosition: lines.positionOf(endIndex),
        startIndex,
        endIndex,
        match,
        pattern,
        parent: definitions.parentOf(startIndex, endIndex),
        lineText: includeLine ? lineAt(parsed, startIndex) : undefined,
      };
      spend((capture.parent?.length ?? 0) + (capture.lineText?.length ?? 0));
      result.push(capture);
    }
  }
  return result.sort((a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex);
}

function lineAt({ text, lines }: ParsedSource, index: number): string {
  const row = lines.rowOf(index);
  const [start, end] = [lines.startOf(row), lines.endOf(row)];
  if (end - start <= longLine) return text.slice(start, end);
  const part = text.slice(Math.max(start, index - charactersBefore), Math.min(end, index + charactersAfter));
  // A cut may fall inside a surrogate pair.
  return part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
