import type { KeywordKind } from "./keywords.ts";

type Bracket = "(" | ")" | "[" | "]" | "{" | "}";
type Operator = "*" | "&" | "^" | "|" | "+" | "-" | "/" | "%" | "<" | ">" | "=" | "!" | "~" | "?" | "." | "->" | "::";

/** `stray` is a quote that nothing closes, and `end` is what lies outside the list. */
export type Kind =
  KeywordKind | Bracket | Operator | ";" | "," | ":" | "..." | "word" | "number" | "string" | "stray" | "end";

export const typeStarts: ReadonlySet<Kind> = new Set<Kind>(["primitive", "size", "record", "specifier", "typeof"]);

const lowerA = 0x61;
/** Upper-case words, also after a prefix, and those that the implementation reserves, as `__wur` and `_In_`. */
const macroName =
  /^(?:[A-Z][A-Z\d_]+$|[A-Z][A-Za-z]{0,7}_[A-Z][A-Z\d_]+$|__|_[A-Z]|[a-z][a-zA-Z\d]{0,40}[A-Z]{2}_[A-Z_]{2,}$)/;

/** The code tokens of a text, by index. */
export class Tokens {
  readonly text: string;
  length = 0;
  /** Whether every bracket has a partner. Set by `pairBrackets`. */
  balanced = true;
  readonly #kinds: Kind[] = [];
  #bounds: Int32Array;
  #partners = new Int32Array(0);

  constructor(text: string) {
    this.text = text;
    this.#bounds = new Int32Array(2 * (64 + (text.length >> 5)));
  }

  add(kind: Kind, start: number, end: number): void {
    if (2 * this.length === this.#bounds.length) {
      const larger = new Int32Array(2 * this.#bounds.length);
      larger.set(this.#bounds);
      this.#bounds = larger;
    }
    this.#kinds.push(kind);
    this.#bounds[2 * this.length] = start;
    this.#bounds[2 * this.length + 1] = end;
    this.length++;
  }

  /** Removes the marked tokens. Gives the new index for each old one. */
  remove(marked: Uint8Array): Int32Array {
    const moved = new Int32Array(this.length + 1);
    let kept = 0;
    for (let index = 0; index < this.length; index++) {
      moved[index] = kept;
      if (marked[index]) continue;
      this.#kinds[kept] = this.kind(index);
      this.#bounds[2 * kept] = this.start(index);
      this.#bounds[2 * kept + 1] = this.end(index);
      kept++;
    }
    moved[this.length] = kept;
    this.length = kept;
    return moved;
  }

  kind(index: number): Kind {
    return index >= 0 && index < this.length ? (this.#kinds[index] as Kind) : "end";
  }

  is(index: number, ...kinds: Kind[]): boolean {
    return kinds.includes(this.kind(index));
  }

  start(index: number): number {
    return index < this.length ? (this.#bounds[2 * index] as number) : this.text.length;
  }

  end(index: number): number {
    if (index < 0) return 0;
    return index < this.length ? (this.#bounds[2 * index + 1] as number) : this.text.length;
  }

  spelling(index: number): string {
    return this.text.slice(this.start(index), this.end(index));
  }

  /** The spaces, comments and directives before a token. */
  gapBefore(index: number): string {
    return this.text.slice(this.end(index - 1), this.start(index));
  }

  startsLine(index: number): boolean {
    return this.gapBefore(index).includes("\n");
  }

  /** Whether a token is spelled as macros are. By custom, so is `X(...)`. */
  isMacro(index: number): boolean {
    if (this.kind(index) !== "word") return false;
    const start = this.start(index);
    const end = this.end(index);
    if (this.text.charCodeAt(start) >= lowerA && this.text.charCodeAt(end - 1) >= lowerA) return false;
    if (end === start + 1) return this.text[start] === "X" && this.kind(index + 1) === "(";
    return macroName.test(this.spelling(index));
  }

  /** The bracket that closes this one. For any other token, and a bracket left open, the token itself. */
  closer(index: number): number {
    return (index < this.length && this.#partners[index]) || index;
  }

  /** The token after this one, and after all that it brackets. */
  after(index: number): number {
    return this.closer(index) + 1;
  }

  /** The token after a word and its arguments, if it has any. */
  afterCall(word: number): number {
    return this.kind(word + 1) === "(" ? this.after(word + 1) : word + 1;
  }

  /** A brace closes its partner even over open parentheses, so that a half-typed call stays inside its block. */
  pairBrackets(): void {
    this.#partners = new Int32Array(this.length);
    const open: number[] = [];
    for (let index = 0; index < this.length; index++) {
      const kind = this.#kinds[index];
      if (kind === "(" || kind === "{" || kind === "[") open.push(index);
      else if (kind === ")") this.#pair(open, "(", index);
      else if (kind === "]") this.#pair(open, "[", index);
      else if (kind === "}") {
        for (; open.length > 0 && this.kind(open.at(-1) ?? -1) !== "{"; open.pop()) this.balanced = false;
        this.#pair(open, "{", index);
      }
    }
    if (open.length > 0) this.balanced = false;
  }

  #pair(open: number[], opener: Kind, closer: number): void {
    if (this.kind(open.at(-1) ?? -1) === opener) this.#partners[open.pop() ?? 0] = closer;
    else this.balanced = false;
  }
}
