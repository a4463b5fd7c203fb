// Code inside a file of another language: a page's script, a template's expression, a notebook's cell.

import type { Span } from "../text/blank.ts";
import type { Decoded } from "../text/json-strings.ts";
import { lastAtMost } from "../text/last-at-most.ts";

/** One stretch of such code. Its span is in the file. */
export interface Piece extends Span {
  /** An id, or nothing for a language that cannot be read. That is reported as a gap. */
  language: string | undefined;
  /** The pieces of one language are read as one program, unless they differ in this. */
  program?: string | undefined;
  /** Its text, where the file holds that with escapes. */
  decoded?: Decoded | undefined;
  /** What the parser gets in place of its text, at the same length, where some of that is not in its language. */
  masked?: string | undefined;
  /** For a piece in a template, such as an expression: the code before and after it that makes it a statement. */
  context?: readonly [string, string] | undefined;
  /** For a list of parameters, the part of the file in which they are bound. The second half of `context` ends it. */
  scope?: Span | undefined;
  /** A search that suits the file's own language passes it by, since a style sheet has nodes of the same names. */
  isStyle?: boolean | undefined;
  /** It may be a template for code, so an error in it is a gap, and no fault of the file. */
  mayBeTemplate?: boolean | undefined;
}

export interface Embedding {
  pieces: Piece[];
  /** A notebook's own language, and the index at which each of its cells starts. */
  kernel?: string | undefined;
  cells?: number[] | undefined;
}

/** The number, from 1, of the notebook's cell that holds an index. */
export function cellAt(cells: readonly number[] | undefined, index: number): number | undefined {
  return cells && (lastAtMost(cells, index) + 1 || undefined);
}
