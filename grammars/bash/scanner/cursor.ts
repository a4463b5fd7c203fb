import type { Overwrite } from "../../../src/core/language/hook-kit/overwrite.ts";
import type { Span } from "../../../src/core/text/blank.ts";

/** A plainer spelling of the construct in the span. Its changes are made together or not at all. */
export interface Simplification extends Span {
  changes: Overwrite[];
}

/** Thrown where the text is not valid shell, or nests too deeply: nothing after it can be trusted. */
export class GiveUp extends Error {}

/** Stands for literal text. It is part of a word everywhere, and never part of a variable's name. */
export const filler = ",";

const maxDepth = 64;

/** A place in a script, and what has been found before it. */
export class Cursor {
  readonly text: string;
  readonly found: Simplification[] = [];
  /** Reads commands up to and including the `)` or backtick that closes them. */
  readonly readCommands: (closer: string) => void;
  at = 0;
  /** Whether a backtick here would close a command substitution. */
  inBackticks = false;
  /** How many more blocks have been opened than closed. Not a number after an error. */
  openBlocks = 0;
  #depth = 0;

  constructor(text: string, readCommands: (cursor: Cursor, closer: string) => void) {
    this.text = text;
    this.readCommands = (closer) => this.nested(() => readCommands(this, closer));
  }

  get char(): string {
    return this.text.charAt(this.at);
  }

  /** The text that a sticky pattern matches here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const match = this.peek(pattern);
    this.at += match?.length ?? 0;
    return match;
  }

  expect(pattern: RegExp): string {
    const match = this.take(pattern);
    if (match === undefined) throw new GiveUp();
    return match;
  }

  nested<T>(read: () => T): T {
    if (++this.#depth > maxDepth) throw new GiveUp();
    const result = read();
    this.#depth--;
    return result;
  }

  /** Records one change that stands by itself. */
  rewrite(start: number, text: string): void {
    this.found.push({ start, end: start + text.length, changes: [{ start, text }] });
  }

  /** The changes that overwrite a span with `char`, except for its `kept` parts, which are in order. */
  fill({ start, end }: Span, kept: readonly Span[], char: string): Overwrite[] {
    let from = start;
    return [...kept, { start: end, end }].map((part) => {
      const change = { start: from, text: char.repeat(Math.max(0, part.start - from)) };
      from = part.end;
      return change;
    });
  }
}
