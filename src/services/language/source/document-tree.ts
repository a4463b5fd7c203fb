import type { Budget } from "../../../core/budget.ts";
import type { Grammar } from "../../../core/grammar.ts";
import { Lines } from "../../../core/lines.ts";
import {
  type Parsed,
  type ParsedSource,
  parseOnce,
  parseRepairing,
  prepareText,
  type Source,
} from "../../../core/parse.ts";
import { type Difference, differences, treeEdits } from "./text-edits.ts";

const bytesPerNode = 110;

/** One version of a document, parsed. Whoever creates it calls `delete()`. */
export class DocumentTree {
  readonly file: string;
  readonly parsed: ParsedSource;
  /**
   * Whether a fresh parse could give another tree. That needs an earlier version and a syntax error: tree-sitter's
   * recovery depends on which parts it could use again.
   */
  readonly provisional: boolean;
  /** The tree of the prepared text and of each repair that was tried, for the next version to start from. */
  readonly #attempts: Parsed[] = [];

  constructor(grammar: Grammar, source: Source, budget: Budget, previous?: DocumentTree) {
    this.file = source.file;
    const earlier = previous ? previous.#attempts : [];
    const parse = (text: string): Parsed => {
      const parsed = previous
        ? reparse(grammar, text, budget, [...earlier, ...this.#attempts])
        : parseOnce(grammar, text, budget);
      this.#attempts.push({ ...parsed, tree: parsed.tree.copy() });
      return parsed;
    };
    try {
      const best = parseRepairing(grammar, prepareText(grammar, source), budget, parse);
      this.parsed = { ...best, grammar, text: source.text, lines: new Lines(source.text) };
    } catch (error) {
      for (const { tree } of this.#attempts) tree.delete();
      throw error;
    }
    this.provisional = previous !== undefined && this.#attempts.some(isFaulty);
  }

  /** An estimate. After an edit, the attempts share most of their nodes, but not their texts. */
  get bytes(): number {
    const { tree, text } = this.parsed;
    return 1000 + tree.rootNode.descendantCount * bytesPerNode + text.length * 2 * (1 + this.#attempts.length);
  }

  delete(): void {
    for (const { tree } of [this.parsed, ...this.#attempts]) tree.delete();
  }
}

function isFaulty({ tree, stalledAt }: Parsed): boolean {
  return tree.rootNode.hasError || stalledAt !== undefined;
}

/** Parses a text with the help of the known tree whose text is most like it. */
function reparse(grammar: Grammar, text: string, budget: Budget, known: readonly Parsed[]): Parsed {
  const { base, found } = known
    .map((base) => ({ base, found: differences(base.repaired, text) }))
    .reduce((a, b) => (costOf(b.found) < costOf(a.found) ? b : a));
  if (found.length > maxEdits) return parseOnce(grammar, text, budget);
  const edited = base.tree.copy();
  try {
    for (const edit of treeEdits(base.repaired, text, found)) edited.edit(edit);
    return parseOnce(grammar, text, budget, edited);
  } finally {
    edited.delete();
  }
}

/** Each edit walks down the tree, which may be deep. */
const maxEdits = 1000;
/** However small an edit is, about this many characters around it are parsed again. */
const costPerEdit = 200;

function costOf(found: readonly Difference[]): number {
  return found.reduce((total, { start, newEnd }) => total + costPerEdit + newEnd - start, 0);
}
