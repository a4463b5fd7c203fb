import { type ErrorCode, LoraxError } from "../../core/errors.ts";
import type { Line } from "../../services/protocol/line-stream.ts";
import { JsonScanner, maxDepth } from "./json-scanner.ts";

export interface Message {
  fields: Record<string, unknown>;
  /** The JSON that it was read from. */
  text: string;
}

/** A JSON object, or the one error that stands for a stretch of bad input. */
export type Frame = Message | LoraxError;

/** Finds the JSON objects in lines, in linear time and bounded memory. docs/protocol.md has the rules. */
export class MessageStream extends TransformStream<Line[], Frame[]> {
  constructor(maxBytes: number) {
    const framer = new Framer(maxBytes);
    super({
      transform: (lines, output) => output.enqueue(framer.push(lines)),
      flush: (output) => output.enqueue(framer.end()),
    });
  }
}

/** A value that has begun and not yet ended. */
interface Unfinished {
  scanner: JsonScanner;
  parts: string[];
  bytes: number;
  line: number;
  column: number;
  excerpt: string;
}

const excerptLength = 60;

class Framer {
  readonly #maxBytes: number;
  #frames: Frame[] = [];
  #line = 1;
  /** How much of the current line came in earlier pieces. */
  #offset = 0;
  #unfinished: Unfinished | undefined;
  #dropping: "this line" | "until a brace" | undefined;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  push(lines: Line[]): Frame[] {
    for (const line of lines) {
      this.#read(line);
      this.#offset = line.complete ? 0 : this.#offset + line.text.length;
      if (line.complete) this.#line++;
    }
    return this.#frames.splice(0);
  }

  end(): Frame[] {
    this.#abandon("the input ends");
    return this.#frames;
  }

  #read({ text, complete }: Line): void {
    const opensObject = this.#offset === 0 && text.startsWith("{");
    if (this.#offset === 0 && (this.#dropping === "this line" || opensObject)) this.#dropping = undefined;
    if (this.#dropping) return;
    const whole = opensObject && complete ? this.#wholeObject(text) : undefined;
    if (whole && (!this.#unfinished || Object.keys(whole.fields).some((key) => key.toLowerCase() === "command"))) {
      this.#abandon("the next request begins");
      this.#frames.push(whole);
    } else this.#scan(complete ? `${text}\n` : text);
  }

  /** The fast path. Whatever it turns down, the scanner explains. */
  #wholeObject(text: string): Message | undefined {
    if (text.length * 3 > this.#maxBytes && Buffer.byteLength(text) > this.#maxBytes) return undefined;
    try {
      const fields: Record<string, unknown> = JSON.parse(text);
      return isDeeperThan(fields, maxDepth) ? undefined : { fields, text };
    } catch {
      return undefined;
    }
  }

  #scan(text: string): void {
    let start = 0;
    for (let index = 0; index < text.length && !this.#dropping; index++) {
      const char = text[index] as string;
      if (!this.#unfinished) {
        if (" \t\r\n\ufeff".includes(char)) continue;
        start = index;
      }
      this.#unfinished ??= this.#begin(text, index);
      const value = this.#unfinished;
      value.bytes += utf8Length(char);
      const verdict = value.scanner.step(char);
      if (value.bytes > this.#maxBytes) {
        const hint = "Send a file's path in place of its text, or raise the limit with --max-message-bytes.";
        this.#fail("MessageTooLarge", `Message too large: the limit is ${this.#maxBytes} bytes`, value, hint);
      } else if (verdict === "done") this.#finish(value, text.slice(start, index + 1));
      else if (verdict !== "more" && char === "{" && index + this.#offset === 0) {
        // No valid continuation, so this brace is the start of the next message.
        this.#abandon("the next request begins");
        index--;
      } else if (verdict !== "more") {
        const excerpt = excerptOf(text, Math.max(start, index - excerptLength / 2));
        const place = { line: this.#line, column: this.#offset + index + 1, excerpt };
        this.#fail("InvalidJson", `Invalid JSON: ${verdict.fault}`, place);
      }
    }
    this.#unfinished?.parts.push(text.slice(start));
  }

  #begin(text: string, index: number): Unfinished {
    const place = { line: this.#line, column: this.#offset + index + 1, excerpt: excerptOf(text, index) };
    return { scanner: new JsonScanner(), parts: [], bytes: 0, ...place };
  }

  #finish(value: Unfinished, lastPart: string): void {
    const text = value.parts.join("") + lastPart;
    if (text.startsWith("{")) {
      this.#unfinished = undefined;
      this.#frames.push({ fields: JSON.parse(text), text });
    } else {
      this.#fail("InvalidRequest", "A request must be a JSON object", value, 'Send one such as {"command":"ping"}.');
      this.#dropping = "this line";
    }
  }

  #abandon(why: string): void {
    if (!this.#unfinished) return;
    this.#fail("InvalidJson", `Invalid JSON: this message is unfinished where ${why}`, this.#unfinished);
    this.#dropping = undefined;
  }

  #fail(code: ErrorCode, message: string, place: Pick<Unfinished, "line" | "column" | "excerpt">, hint?: string): void {
    const { line, column, excerpt } = place;
    this.#frames.push(new LoraxError(code, message, { line, column, excerpt, hint }));
    this.#dropping = this.#unfinished?.line === this.#line ? "this line" : "until a brace";
    this.#unfinished = undefined;
  }
}

function excerptOf(text: string, start: number): string {
  return text.slice(start, start + excerptLength).trimEnd();
}

function utf8Length(char: string): number {
  const unit = char.charCodeAt(0);
  const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
  return unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}
