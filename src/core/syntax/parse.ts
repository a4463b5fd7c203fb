import type { Tree } from "web-tree-sitter";
import { type Budget, checkBudget, unlimited } from "../budget.ts";
import type { Grammar } from "../language/grammar.ts";
import { blank, type Span } from "../text/blank.ts";
import { Lines, withoutLoneCr } from "../text/lines.ts";
import { recover } from "./recover.ts";

export interface Source {
  text: string;
  /** Only a name: some languages parse differently by extension. */
  file: string;
}

/** A tree, and the text that it was built from. Whoever asked for it calls `tree.delete()`. */
export interface Parsed {
  tree: Tree;
  /**
   * What the parser saw: the source after repairs, at the same offsets. `node.text` reads this one. It may have a
   * last line end that the source lacks, so a node can end one past the source.
   */
  repaired: string;
  /** Where the parser stopped advancing, if it did. The tree covers only the text before. */
  stalledAt?: number;
}

export interface ParsedSource extends Parsed {
  grammar: Grammar;
  /** The source as it is. All text and positions in results come from here. */
  text: string;
  lines: Lines;
  /** What the parser did not see because it is not in its language, as a notebook's magics. In order. */
  masks?: readonly Span[];
}

/** Parses a source, with its language's recovery from the grammar's faults. */
export function parseSource(grammar: Grammar, source: Source, budget: Budget = unlimited): ParsedSource {
  const parsed = parseRepairing(grammar, prepareText(grammar, source), budget);
  return { ...parsed, grammar, text: source.text, lines: new Lines(source.text) };
}

export function prepareText(grammar: Grammar, { text, file }: Source): string {
  const plain = withoutLoneCr(text);
  return grammar.hooks.prepare?.(plain, file) ?? plain;
}

/**
 * Parses a prepared text, and recovers what the language can from its errors. `parse` is for a caller that has
 * earlier trees to use again.
 */
export function parseRepairing(
  grammar: Grammar,
  text: string,
  budget: Budget,
  parse: (text: string) => Parsed = (attempt) => parseOnce(grammar, attempt, budget),
): Parsed {
  return recover(parse(text), grammar.hooks, parse);
}

/** Parses a text as it is. `edited` is an earlier tree, already edited to fit, whose parts are used again. */
export function parseOnce(grammar: Grammar, text: string, budget: Budget, edited?: Tree): Parsed {
  // Error recovery can loop for ever at one place. Honest work at one place is bounded by the text's size.
  const patience = 1000 + text.length / 10;
  let furthest = 0;
  let idle = 0;
  const read = (index: number): string => chunkAt(text, index);
  const tree = grammar.parser.parse(read, edited, {
    progressCallback: ({ currentOffset }) => {
      idle = currentOffset > furthest ? 0 : idle + 1;
      furthest = Math.max(furthest, currentOffset);
      return idle > patience || budget() !== undefined;
    },
  });
  if (tree) return { tree, repaired: text };
  grammar.parser.reset();
  checkBudget(budget);
  // The offset is in bytes of UTF-16. Give up the line that holds it, and all after.
  const stalledAt = text.lastIndexOf("\n", text.slice(0, furthest / 2).trimEnd().length - 1) + 1;
  const before = parseOnce(grammar, blank(text, [{ start: stalledAt, end: text.length }]), budget);
  return { stalledAt, ...before };
}

/** The runtime cuts a longer chunk to fit its buffer, even between the halves of a surrogate pair. */
const maxChunkLength = 5000;

function chunkAt(text: string, index: number): string {
  const end = index + maxChunkLength;
  const splitsPair = (text.codePointAt(end - 1) ?? 0) > 0xffff;
  return text.slice(index, splitsPair ? end + 1 : end);
}
