import { lastAtMost } from "./last-at-most.ts";

/** Both count from 0; the column is in UTF-16 code units. */
export interface Position {
  row: number;
  column: number;
}

export interface Extent {
  startPosition: Position;
  endPosition: Position;
  startIndex: number;
  endIndex: number;
}

/** The text with each lone CR turned into an LF, which is the only line end that grammars know. */
export function withoutLoneCr(text: string): string {
  return text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
}

/** Converts between indexes and rows of one text. LF, CRLF and a lone CR each end a line. */
export class Lines {
  readonly #text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.#text = text;
    const plain = withoutLoneCr(text);
    for (let end = plain.indexOf("\n"); end >= 0; end = plain.indexOf("\n", end + 1)) this.#starts.push(end + 1);
  }

  get count(): number {
    return this.#starts.length;
  }

  rowOf(index: number): number {
    return lastAtMost(this.#starts, index);
  }

  positionOf(index: number): Position {
    const row = this.rowOf(index);
    return { row, column: index - this.startOf(row) };
  }

  startOf(row: number): number {
    return this.#starts[row] ?? this.#text.length;
  }

  /** A node's place in the text, cut off where the text ends. */
  extentOf(node: { startIndex: number; endIndex: number }): Extent {
    const startIndex = Math.min(node.startIndex, this.#text.length);
    const endIndex = Math.min(node.endIndex, this.#text.length);
    return { startPosition: this.positionOf(startIndex), endPosition: this.positionOf(endIndex), startIndex, endIndex };
  }

  /** The index after the row's last character, before its line end. */
  endOf(row: number): number {
    const next = this.#starts[row + 1];
    if (next === undefined) return this.#text.length;
    return this.#text[next - 1] === "\n" && this.#text[next - 2] === "\r" ? next - 2 : next - 1;
  }
}
