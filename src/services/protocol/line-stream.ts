import { decodeUnmarked } from "../../core/text/decode.ts";

export interface Line {
  /** Without its line end. */
  text: string;
  /** False for a piece of an over-long line, which the next item continues. */
  complete: boolean;
}

const lineFeed = 0x0a;

/**
 * Splits bytes into lines, as Deno's `TextLineStream` does, but holds at most about `maxBytes`: a longer line
 * comes in pieces. Each chunk's lines come as one list. The pieces do not depend on how the bytes arrive.
 *
 * ```ts
 * for await (const lines of bytes.pipeThrough(new LineStream(1024))) console.log(lines.length);
 * ```
 */
export class LineStream extends TransformStream<Uint8Array, Line[]> {
  constructor(maxBytes: number) {
    const splitter = new LineSplitter(maxBytes);
    super({
      transform: (chunk, output) => output.enqueue(splitter.push(chunk)),
      flush: (output) => output.enqueue(splitter.end()),
    });
  }
}

class LineSplitter {
  /** Room for a byte order mark, a CR, and the cut at a character's start. */
  readonly #capacity: number;
  #held: Uint8Array[] = [];
  #heldBytes = 0;

  constructor(maxBytes: number) {
    this.#capacity = maxBytes + 8;
  }

  push(chunk: Uint8Array): Line[] {
    const lines: Line[] = [];
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(lineFeed, start);
      this.#hold(chunk.subarray(start, end < 0 ? chunk.length : end), lines);
      if (end < 0) break;
      lines.push(...this.end());
      start = end + 1;
    }
    return lines;
  }

  end(): Line[] {
    const text = decodeLine(this.#take());
    return [{ text: text.endsWith("\r") ? text.slice(0, -1) : text, complete: true }];
  }

  #hold(bytes: Uint8Array, lines: Line[]): void {
    this.#held.push(bytes);
    this.#heldBytes += bytes.length;
    while (this.#heldBytes > this.#capacity) {
      const all = this.#take();
      let cut = this.#capacity;
      while (cut > this.#capacity - 3 && ((all[cut] as number) & 0xc0) === 0x80) cut--;
      lines.push({ text: decodeLine(all.subarray(0, cut)), complete: false });
      this.#held = [all.subarray(cut)];
      this.#heldBytes = all.length - cut;
    }
  }

  #take(): Uint8Array {
    const bytes = this.#held.length === 1 ? (this.#held[0] as Uint8Array) : Buffer.concat(this.#held);
    this.#held = [];
    this.#heldBytes = 0;
    return bytes;
  }
}

function decodeLine(bytes: Uint8Array): string {
  // The mark goes first, or it would be misread when the rest of the line is Windows-1252.
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return decodeUnmarked(marked ? bytes.subarray(3) : bytes).text;
}
