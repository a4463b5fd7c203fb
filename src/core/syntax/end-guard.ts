import type { Parser } from "web-tree-sitter";
import { addCallback, heapWords } from "./runtime.ts";

/** Places in tree-sitter's `TSLexer`, in words. It is the first member of a parser. */
const lookaheadWord = 0;
const advanceWord = 2;

/** No honest scanner asks this often for more after the end. */
const patience = 1000;

let advancesPastEnd = 0;
let guardedAdvance: number | undefined;

/** Stands in for the lexer's `advance` at the end of the text, where the real one does nothing. */
function advancePastEnd(lexer: number): void {
  if (++advancesPastEnd < patience) return;
  if (advancesPastEnd > 100 * patience) throw new Error("the grammar's scanner does not stop at the end of the text");
  // One of the ASCII characters is the one that it waits for.
  heapWords()[(lexer >> 2) + lookaheadWord] = advancesPastEnd % 128;
}

/**
 * Frees a scanner that waits for a closing character at the end of the text, as several do in half-typed code.
 * Such a loop never leaves WASM, so neither a timeout nor killing the thread would stop it.
 */
export class EndGuard {
  readonly #word: number;
  readonly #realAdvance: number;

  constructor(parser: Parser) {
    const address = (parser as unknown as [number])[0];
    this.#word = (address >> 2) + advanceWord;
    this.#realAdvance = heapWords()[this.#word] as number;
  }

  /** Called whenever the lexer asks for text: it always does on reaching the end, and on going back from there. */
  setAtEnd(atEnd: boolean): void {
    guardedAdvance ??= addCallback(advancePastEnd);
    advancesPastEnd = 0;
    heapWords()[this.#word] = atEnd ? guardedAdvance : this.#realAdvance;
  }
}
