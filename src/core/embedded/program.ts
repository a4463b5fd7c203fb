import type { Span } from "../text/blank.ts";
import type { Run } from "../text/json-strings.ts";
import { lastAtMost } from "../text/last-at-most.ts";
import type { Piece } from "./piece.ts";

/**
 * Pieces of one language, joined to a text that its grammar can parse, and the way back to the file.
 *
 * ```
 * <p v-for="x in xs">{{ f(x) }}</p>      the file
 * {(x)=>{ {(xs)} {(f(x))} }}             the program, but for its line ends
 * ```
 */
export class Program {
  readonly pieces: readonly Piece[];
  text = "";
  /** The text as the parser should get it, and the pieces of it in which that differs. */
  masked = "";
  readonly masks: Span[] = [];
  readonly #runs: (Run & { piece: Piece })[] = [];
  readonly #starts: number[] = [];

  constructor(file: string, pieces: readonly Piece[]) {
    this.pieces = pieces;
    const open: Piece[] = [];
    const closeUpTo = (index: number): void => {
      while ((open.at(-1)?.scope?.end ?? Infinity) <= index) this.#glue(`\n${open.pop()?.context?.[1]}`);
    };
    for (const piece of pieces.toSorted(inProgramOrder)) {
      closeUpTo(piece.scope?.start ?? piece.start);
      if (this.text !== "") this.#glue("\n");
      const [before = "", after] = piece.context ?? [];
      this.#glue(before);
      this.#add(piece, piece.decoded?.text ?? file.slice(piece.start, piece.end));
      if (piece.scope) {
        this.#glue(")=>{");
        open.push(piece);
      } else if (after) this.#glue(`\n${after}`);
    }
    closeUpTo(Number.MAX_VALUE);
  }

  /** The piece that holds a character. What was put around the pieces has none. */
  pieceAt(index: number): Piece | undefined {
    const run = this.#runs[lastAtMost(this.#starts, index)];
    return run && index < run.at + run.length ? run.piece : undefined;
  }

  /** Whether a node that starts here is the code's own, and neither put around a piece nor a mask's stand-in. */
  owns(start: number): boolean {
    return this.pieceAt(start) !== undefined && this.text[start] === this.masked[start];
  }

  /** Where a span is in the file. An end that lies between pieces is moved back to the last. */
  toFile({ start, end }: Span): Span {
    const from = this.#indexInFile(start, start);
    return { start: from, end: end > start ? Math.max(from, this.#indexInFile(end, end - 1)) : from };
  }

  /** `beside` is the character whose run decides, since an index between two runs has two places in the file. */
  #indexInFile(index: number, beside: number): number {
    const run = this.#runs[lastAtMost(this.#starts, beside)];
    if (!run) return this.#runs[0]?.start ?? 0;
    return index < run.at + run.length ? run.start + index - run.at : run.end;
  }

  #glue(code: string): void {
    this.text += code;
    this.masked += code;
  }

  #add(piece: Piece, text: string): void {
    const { start, end, decoded, masked = text } = piece;
    const offset = this.text.length;
    for (const run of decoded?.runs ?? [{ start, end, at: 0, length: text.length }]) {
      this.#runs.push({ ...run, at: run.at + offset, piece });
      this.#starts.push(run.at + offset);
    }
    if (masked !== text) for (const span of differences(text, masked, offset)) this.masks.push(span);
    this.text += text;
    this.masked += masked;
  }
}

/** Scripts come before the template that uses them, and parameters before all that is in their scope. */
function inProgramOrder(a: Piece, b: Piece): number {
  const place = (piece: Piece): number => piece.scope?.start ?? piece.start;
  return Number(a.context !== undefined) - Number(b.context !== undefined) || place(a) - place(b);
}

function differences(text: string, masked: string, offset: number): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index < text.length; index++) {
    if (text[index] === masked[index]) continue;
    const last = spans.at(-1);
    if (last?.end === offset + index) last.end++;
    else spans.push({ start: offset + index, end: offset + index + 1 });
  }
  return spans;
}
