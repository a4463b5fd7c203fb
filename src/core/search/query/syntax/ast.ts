// The syntax tree of a query. Spans are indexes of its source.
import type { Span } from "../../../text/blank.ts";

/** A name or a string. Its span includes the `@`, `#` or quotes; its text does not. */
export interface Word extends Span {
  text: string;
}

export type Quantifier = "" | "?" | "*" | "+";

interface Decorated extends Span {
  field: Word | undefined;
  /** Whether a `.` comes before it. */
  anchored: boolean;
  quantifier: Quantifier;
  captures: Word[];
  children: Pattern[];
}

export interface NodePattern extends Decorated {
  kind: "node";
  /** Absent for a wildcard. */
  type: Word | undefined;
  /** False for `"token"` and for the bare wildcard `_`. */
  named: boolean;
  /** The first name in `(expression/identifier)`. */
  supertype: Word | undefined;
  missing: boolean;
  negatedFields: Word[];
  /** Whether a `.` comes after its last child. */
  anchoredEnd: boolean;
}

/** Siblings in parentheses, or choices in brackets. */
export interface ListPattern extends Decorated {
  kind: "group" | "alternation";
}

export type Pattern = NodePattern | ListPattern;

export interface Argument extends Word {
  isCapture: boolean;
}

/** A predicate or a directive, as written. */
export interface Call extends Span {
  name: Word;
  args: Argument[];
}

/** A top-level pattern. Its predicates apply to all of it, wherever they stand. */
export interface Rule extends Span {
  /** Absent for a predicate outside any pattern, which tree-sitter numbers as a pattern too. */
  root: Pattern | undefined;
  calls: Call[];
}

/** A fault in a query. */
export interface Problem extends Span {
  message: string;
  hint?: string;
  suggestions?: string[];
}

/** Each problem costs a search for suggestions, and nobody reads more than these. */
export const maxProblems = 100;

export interface QuerySyntax {
  rules: Rule[];
  problems: Problem[];
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

/** A pattern and all those inside it, outer ones first. */
export function* patternsIn(pattern: Pattern | undefined): Generator<Pattern> {
  if (!pattern) return;
  yield pattern;
  for (const child of pattern.children) yield* patternsIn(child);
}
