import type { Budget } from "../../budget.ts";
import type { Grammar } from "../../language/grammar.ts";
import type { Diagnostic } from "../../model.ts";
import { Lines } from "../../text/lines.ts";
import { grammarErrorsOf } from "../diagnostics.ts";
import { type Parsed, type ParsedSource, parseOnce, parseRepairing, prepareText, type Source } from "../parse.ts";
import {
  changesWord,
  type Keystroke,
  keystrokeBetween,
  leavesBracketOpen,
  withJunkKey,
  withKey,
} from "./carry-edit.ts";
import { reparse } from "./reparse.ts";

const bytesPerNode = 110;

/** One version of a document, parsed. Whoever asks for one calls `delete()`. */
export class DocumentTree {
  readonly file: string;
  readonly parsed: ParsedSource;
  /**
   * Whether a fresh parse could give another tree. That needs an earlier version and a syntax error: tree-sitter's
   * recovery depends on which parts it could use again, and a single key may keep the earlier repairs.
   */
  readonly provisional: boolean;
  /** The tree of the prepared text and of each repair that was tried, for the next version to start from. */
  readonly #attempts: readonly Parsed[];
  #grammarErrors: Diagnostic[] | undefined;

  private constructor(grammar: Grammar, source: Source, best: Parsed, attempts: Parsed[], provisional: boolean) {
    this.file = source.file;
    this.parsed = { ...best, grammar, text: source.text, lines: new Lines(source.text) };
    this.provisional = provisional;
    this.#attempts = attempts;
  }

  /** Parses a source, using again what it can of the previous version of the same file. */
  static parse(grammar: Grammar, source: Source, budget: Budget, previous?: DocumentTree): DocumentTree {
    const shortcut = previous ? previous.#withSameRepairs(source, budget) : undefined;
    if (shortcut) return shortcut;
    const attempts: Parsed[] = [];
    const parse = (text: string): Parsed => {
      const parsed = previous
        ? reparse(grammar, text, budget, [...previous.#attempts, ...attempts])
        : parseOnce(grammar, text, budget);
      attempts.push({ ...parsed, tree: parsed.tree.copy() });
      return parsed;
    };
    try {
      const best = parseRepairing(grammar, prepareText(grammar, source), budget, parse);
      return new DocumentTree(grammar, source, best, attempts, previous !== undefined && attempts.some(isFaulty));
    } catch (error) {
      for (const { tree } of attempts) tree.delete();
      throw error;
    }
  }

  get grammarErrors(): Diagnostic[] {
    this.#grammarErrors ??= grammarErrorsOf(this.parsed);
    return this.#grammarErrors;
  }

  /** An estimate. After an edit, the attempts share most of their nodes, but not their texts. */
  get bytes(): number {
    const { tree, text } = this.parsed;
    return 1000 + tree.rootNode.descendantCount * bytesPerNode + text.length * 2 * (1 + this.#attempts.length);
  }

  delete(): void {
    for (const { tree } of [this.parsed, ...this.#attempts]) tree.delete();
  }

  /** The next version of a text with errors, made without its language's hooks, if the edit allows that. */
  #withSameRepairs(source: Source, budget: Budget): DocumentTree | undefined {
    const { grammar, tree, text, stalledAt } = this.parsed;
    const { prepare, repair, confine } = grammar.hooks;
    if (!(prepare || repair || confine) || !tree.rootNode.hasError || stalledAt !== undefined) return undefined;
    const key = keystrokeBetween(text, source.text);
    const best = key && this.#bestWith(key, budget);
    if (!key || !best) return undefined;
    const attempts = this.#attempts.map(
      (attempt) => withJunkKey(attempt, key) ?? withKey(attempt, key) ?? { ...attempt, tree: attempt.tree.copy() },
    );
    const next = new DocumentTree(grammar, source, best, attempts, true);
    if (next.grammarErrors.length === this.grammarErrors.length) return next;
    next.delete();
    return undefined;
  }

  #bestWith(key: Keystroke, budget: Budget): Parsed | undefined {
    const isWord = changesWord(key);
    const inJunk = isWord || leavesBracketOpen(key) ? withJunkKey(this.parsed, key) : undefined;
    // The parser only skips junk, so more of it needs no parse.
    if (inJunk || !isWord) return inJunk;
    const edited = withKey(this.parsed, key);
    try {
      return edited && parseOnce(this.parsed.grammar, edited.repaired, budget, edited.tree);
    } finally {
      edited?.tree.delete();
    }
  }
}

function isFaulty({ tree, stalledAt }: Parsed): boolean {
  return tree.rootNode.hasError || stalledAt !== undefined;
}
