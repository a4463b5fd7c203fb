import type { Cut } from "../../../src/core/facts/shorten.ts";
import type { Span } from "../../../src/core/text/blank.ts";
import { code, endOfDelimited, endOfLine, isWideSpace } from "./literals.ts";

const [newline, space, slash, star] = [10, 32, code("/"), code("*")];

/** A place in a text, and the cuts chosen before it. */
export class Reader {
  readonly text: string;
  at: number;
  /** Whether the last `skipSpace` passed a line end. */
  onNewLine = false;
  /** How much was read on a guess that proved wrong. Guessing stops before it could take quadratic time. */
  readInVain = 0;
  /** In order. One without a replacement is no cut: it protects its text from any. */
  readonly #cuts: Cut[] = [];
  readonly #comments: Span[] = [];

  constructor(text: string, at: number) {
    this.text = text;
    this.at = at;
  }

  /** Passes space and comments, and returns the next character; -1 at the end of the text. */
  skipSpace(): number {
    const { text } = this;
    this.onNewLine = false;
    for (let at = this.at; at < text.length; at++) {
      const character = text.charCodeAt(at);
      if (character === newline) this.onNewLine = true;
      if (character <= space || (character > 127 && isWideSpace(character))) continue;
      const next = character === slash ? text.charCodeAt(at + 1) : 0;
      if (next !== slash && next !== star) {
        this.at = at;
        return character;
      }
      const end = next === slash ? endOfLine(text, at) : endOfDelimited(text, at + 2, "*/");
      this.#comments.push({ start: at, end });
      at = end - 1;
    }
    this.at = text.length;
    return -1;
  }

  /** Undoes a `skipSpace` that started at `at`. */
  backTo(at: number): void {
    const comments = this.#comments;
    while (comments.length > 0 && (comments[comments.length - 1] as Span).start >= at) comments.pop();
    this.at = at;
  }

  /** Replaces a span that ends after all earlier cuts. Those inside it are forgotten. */
  cut(start: number, end: number, replacement: string | undefined): void {
    const cuts = this.#cuts;
    while (cuts.length > 0 && (cuts[cuts.length - 1] as Cut).start >= start) cuts.pop();
    cuts.push({ start, end, replacement, comments: undefined });
  }

  /** Keeps a span as it is written, for text that ends up in a segment's name or base. */
  protect(start: number, end: number): void {
    this.cut(start, end, undefined);
  }

  /** The cuts, each with the comments in it, and a cut for each other comment. */
  finish(): Cut[] {
    const { text } = this;
    const comments = this.#comments;
    const cuts: Cut[] = [];
    let next = 0;
    for (const cut of [...this.#cuts, { start: text.length, end: text.length }]) {
      for (let comment = comments[next]; comment && comment.start < cut.start; comment = comments[++next]) {
        // A comment over several lines may end a statement, as a line end does.
        const replacement = text.slice(comment.start, comment.end).includes("\n") ? "\n" : " ";
        cuts.push({ start: comment.start, end: comment.end, replacement, comments: [comment] });
      }
      const first = next;
      while ((comments[next]?.start ?? cut.end) < cut.end) next++;
      if (cut.replacement === undefined) continue;
      if (next > first) cut.comments = comments.slice(first, next);
      cuts.push(cut);
    }
    return cuts;
  }
}
