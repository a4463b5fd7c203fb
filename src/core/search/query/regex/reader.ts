import { PatternError } from "./expression.ts";

const maxNesting = 250;

/** A place in the text of a regex or a Lua pattern. */
export class Reader {
  /** The inline flags in force. */
  flags: ReadonlySet<string> = new Set("u");
  readonly #text: string;
  #index = 0;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    return this.#index >= this.#text.length;
  }

  at(text: string): boolean {
    return this.#text.startsWith(text, this.#index);
  }

  accept(text: string): boolean {
    const found = this.at(text);
    if (found) this.#index += text.length;
    return found;
  }

  /** Takes what a sticky regex matches here. */
  match(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.#index;
    const found = sticky.exec(this.#text);
    if (found) this.#index = sticky.lastIndex;
    return found;
  }

  /** Takes a character. `missing` is the complaint if there is none. */
  take(missing = "it ends too early"): number {
    const char = this.#text.codePointAt(this.#index);
    if (char === undefined) throw new PatternError(missing);
    this.#index += char > 0xffff ? 2 : 1;
    return char;
  }

  /** Passes white space and comments, where the `x` flag allows them. */
  skipSpace(): void {
    while (this.flags.has("x") && this.match(/\s+|#[^\n]*/y));
  }

  nested<Result>(read: () => Result): Result {
    if (++this.#depth > maxNesting) throw new PatternError(`it nests more than ${maxNesting} deep`);
    const result = read();
    this.#depth--;
    return result;
  }
}
