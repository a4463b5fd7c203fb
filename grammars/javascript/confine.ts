import type { Tree } from "web-tree-sitter";
import { isConfined, junk, toJunk } from "../../src/core/language/hook-kit/junk.ts";
import { overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { blank } from "../../src/core/text/blank.ts";
import { type Dialect, isBalanced } from "./skim/scanner.ts";

/** A line, the lines indented under it, and those that close it. `end` is excluded. */
interface Chunk {
  start: number;
  end: number;
}

const maxDepth = 20;
/** The indentation of a line that does not start with code. */
const none = Number.POSITIVE_INFINITY;
const junkElement = `<_>{0${junk}}</_>`;
const closingLine = /^\s*(?:[)\]}>]|<\/|\/>)/;
const closerOf: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
/** Comments, strings and templates, roughly. An unclosed one ends with its line, or with the text. */
const literal = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?/g;

/**
 * Where brackets, strings or elements do not close, goes by the indentation: the smallest broken statements become
 * junk, and a block that lacks only its closing brackets gets them.
 */
export function confine(text: string, tree: Tree, dialect: Dialect): string {
  if (isConfined(text, tree) || isBalanced(text, dialect)) return text;
  const mender = new Mender(text, dialect);
  const whole = { start: 0, end: mender.lines.length };
  for (const chunk of mender.split(whole)) mender.mend(chunk, 0);
  return mender.textOf(whole);
}

class Mender {
  /** With their line ends. */
  readonly lines: string[];
  readonly #indents: number[];
  readonly #dialect: Dialect;

  constructor(text: string, dialect: Dialect) {
    const masked = text.replace(literal, (found) =>
      found.startsWith("/") ? found.replace(/[^\n]/g, " ") : found.replace(/(?<=\n)[^\n]+/g, ""),
    );
    this.lines = text.split(/(?<=\n)/);
    this.#indents = masked.split("\n").map((line) => (line.trim() ? line.search(/\S/) : none));
    this.#dialect = dialect;
  }

  textOf({ start, end }: Chunk): string {
    return this.lines.slice(start, end).join("");
  }

  /** The chunks in a range of lines. A comment belongs to the chunk before it. */
  split({ start, end }: Chunk): Chunk[] {
    const chunks: Chunk[] = [];
    let indent = none;
    for (let row = start; row < end; row++) {
      const own = this.#indents[row] ?? none;
      const closes = own === indent && closingLine.test(this.lines[row] ?? "");
      if (own !== none && own <= indent && !closes) {
        chunks.push({ start: row, end: row });
        indent = own;
      }
      const chunk = chunks.at(-1);
      if (chunk) chunk.end = row + 1;
    }
    return chunks;
  }

  mend(chunk: Chunk, depth: number): void {
    if (this.#isBalanced(chunk)) return;
    const original = this.textOf(chunk);
    const ownRows: number[] = [];
    for (let row = chunk.start; row < chunk.end; row++) {
      if (this.#indents[row] === this.#indents[chunk.start]) ownRows.push(row);
    }
    if (depth < maxDepth) {
      for (const [index, row] of ownRows.entries()) {
        const inside = { start: row + 1, end: ownRows[index + 1] ?? chunk.end };
        for (const child of this.split(inside)) this.mend(child, depth + 1);
      }
      if (this.#isBalanced(chunk)) return;
      if (this.#close(chunk, ownRows) && this.#isBalanced(chunk)) return;
    }
    this.#write(chunk, this.#asJunk(original));
  }

  #isBalanced(chunk: Chunk): boolean {
    return isBalanced(this.textOf(chunk), this.#dialect);
  }

  /** Between tags, plain junk would be valid text. */
  #asJunk(text: string): string {
    const start = text.search(/\S/);
    const isElement = this.#dialect !== "typescript" && "<{".includes(text.charAt(start));
    if (!isElement || text.length - start <= junkElement.length) return toJunk(text);
    return overwrite(blank(text, [{ start, end: text.length }]), [{ start, text: junkElement }]);
  }

  /** Adds the brackets that the chunk's own lines leave open, and flags the last of those. */
  #close(chunk: Chunk, ownRows: readonly number[]): boolean {
    const lastRow = ownRows.at(-1) ?? chunk.start;
    const opening = /([([{])\s$/.exec((this.lines[lastRow] ?? "").replace("\r\n", "\n"));
    if (!opening) return false;
    const closers: string[] = [];
    const ownCode = ownRows.map((row) => this.lines[row]?.replace(literal, "")).join("");
    for (const [bracket] of ownCode.matchAll(/[()[\]{}]/g)) {
      const closer = closerOf[bracket];
      if (closer) closers.push(closer);
      else closers.pop();
    }
    const header = this.lines[lastRow] ?? "";
    this.lines[lastRow] = `${header.slice(0, opening.index)}${junk}${opening[1]}`.padEnd(header.length);
    const inside = { start: lastRow + 1, end: chunk.end };
    const wanted = closers.reverse().join("");
    if (this.#append(inside, wanted)) return true;
    const last = this.split(inside).at(-1);
    if (last) this.#write(last, toJunk(this.textOf(last)));
    return this.#append(inside, wanted);
  }

  /** Puts closing brackets after the last code in a range, in place of the space and junk nearest to there. */
  #append({ start, end }: Chunk, closers: string): boolean {
    let row = end - 1;
    while (row > start && this.#indents[row] === none) row--;
    while (row + 1 < end && /^\s*$/.test(this.lines[row + 1] ?? "")) row++;
    const range = { start, end: row + 1 };
    const old = this.textOf(range);
    let head = old.trimEnd();
    let tail = closers;
    while (head.length + tail.length > old.length) {
      const last = head.slice(-1);
      if (last === "" || !`)]};, \t\r\n${junk}`.includes(last)) return false;
      if (")]}".includes(last)) tail = last + tail;
      head = head.slice(0, -1);
    }
    this.#write(range, (head + tail).padEnd(old.length, "\n"));
    return true;
  }

  #write({ start, end }: Chunk, text: string): void {
    let done = 0;
    for (let row = start; row < end; row++) {
      const length = this.lines[row]?.length ?? 0;
      this.lines[row] = text.slice(done, done + length);
      done += length;
    }
  }
}
