import type { KnownDefinition } from "../../../src/core/facts/abridged.ts";
import type { Cut } from "../../../src/core/facts/shorten.ts";
import type { Edits } from "./edits.ts";
import type { Tokens } from "./tokens.ts";

/** Deeper code is left as it is, so that the walk cannot overflow the stack. */
const maxDepth = 150;
const maxWordSearches = 16;

export const onlyDefine = -1;

/** The state of one walk over a file's declarations and statements. */
export class Walk {
  readonly tokens: Tokens;
  readonly isCpp: boolean;
  /**
   * For a token that starts an item or ends a list of items, a number for that list: a directive may stand there.
   * It is negative among enumerators, which take only `#if` and `#define`, and `onlyDefine` in an initialiser.
   */
  readonly lists: Int32Array;
  /** What an outline can do without, in any order. */
  readonly skippable: Cut[] = [];
  /** For an outline only: the functions that need no parsing. */
  readonly known: KnownDefinition[] | undefined;
  /** The braces that were read as lists of declarations or enumerators, by their index in the text. */
  readonly declarationLists: number[] = [];
  /** How many definitions were met, so far, that an outline would show. */
  definitions = 0;
  /** False once something was not understood, and may hide a definition. */
  isSure = true;
  readonly #edits: Edits;
  readonly #repeated = new Map<string, boolean>();
  #depth = 0;

  constructor(tokens: Tokens, edits: Edits, isCpp: boolean, isForOutline: boolean) {
    this.known = isForOutline ? [] : undefined;
    this.tokens = tokens;
    this.#edits = edits;
    this.isCpp = isCpp;
    this.lists = new Int32Array(tokens.length + 1);
  }

  /** Whether to go one level deeper. If so, `leave` follows. */
  enter(): boolean {
    if (this.#depth === maxDepth) this.isSure = false;
    return this.#depth < maxDepth && ++this.#depth > 0;
  }

  leave(): void {
    this.#depth--;
  }

  /** Blanks the tokens from `first` up to `end`, the first with `lead`. What lies between them stays. */
  blank(first: number, end: number, lead = ""): void {
    for (let token = first; token < end; token++) {
      const span = { start: this.tokens.start(token), end: this.tokens.end(token) };
      this.#edits.blank(span, token === first ? lead : "");
    }
  }

  /** Makes one identifier of some tokens. It keeps their extent unless they span lines. */
  makeIdentifier(first: number, end: number): void {
    const start = this.tokens.start(first);
    const text = this.tokens.text.slice(start, this.tokens.end(end - 1));
    if (text.includes("\n")) this.blank(first, end, "_");
    else this.#edits.overwrite(start, "_".repeat(text.length));
  }

  /** Puts a character in the place of a space before a token. Gives false if there is none. */
  insertBefore(token: number, char: string): boolean {
    const gap = this.tokens.gapBefore(token);
    const lastIsSpace = gap.endsWith(" ") || gap.endsWith("\t");
    const at = gap.startsWith("\n") && lastIsSpace && !gap.includes("#") ? gap.length - 1 : 0;
    if (!(gap.charCodeAt(at) <= 32)) return false;
    this.#edits.overwrite(this.tokens.end(token - 1) + at, char);
    return true;
  }

  /** Lets an outline skip a span of the text. */
  skip(start: number, end: number, replacement = " "): void {
    if (!this.known || start === end) return;
    const last = this.skippable.at(-1);
    if (last?.end === start) last.end = end;
    else this.skippable.push({ start, end, replacement });
  }

  /** Lets an outline skip what a bracket holds, unless a definition was met since the count was `before`. */
  skipInside(open: number, before: number = this.definitions, replacement = " "): void {
    const close = this.tokens.closer(open);
    if (this.tokens.start(close) > this.tokens.end(open) && before === this.definitions) {
      this.skip(this.tokens.end(open), this.tokens.start(close), replacement);
    }
  }

  /** Whether a lower-case word, where only a macro would make sense, is likelier that than a slip. */
  isLikelyMacro(token: number): boolean {
    if (this.tokens.kind(token) !== "word") return false;
    const word = this.tokens.spelling(token);
    if (word.includes("_") || this.tokens.isMacro(token)) return true;
    if (word.length > 2 && !this.#repeated.has(word) && this.#repeated.size < maxWordSearches) {
      const { text } = this.tokens;
      const uses = text.match(
        new RegExp(`^[ \\t]*(?:#[ \\t]*define[ \\t]+|static )?${word.replace(/\W/g, ".")}\\s`, "gm"),
      );
      this.#repeated.set(word, (uses?.length ?? 0) > 1);
    }
    return this.#repeated.get(word) ?? false;
  }
}
