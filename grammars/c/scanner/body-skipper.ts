import type { Span } from "../../../src/core/text/blank.ts";
import { codeTable, commentEnd, matchEnd, quoted } from "./tokenize.ts";
import type { Tokens } from "./tokens.ts";

/** What can start a definition inside a body, and the branches that may hold half a block. */
const warningsInC = /typedef|#[ \t]*(?:define|el|if[ \t(]+0)/g;
const warningsInCpp = /typedef|using|#[ \t]*(?:define|el|if[ \t(]+0)/g;
const isStop = codeTable(/[{}()"'/#]/);
const isOddQuotePrefix = codeTable(/[\dA-FRa-f]/);
const conditionalName = /#[ \t]*(?:if|endif)/y;
/** Before a brace that opens no definition: a keyword, an operator, another brace or the end of a statement. */
const beforePlainBrace = /(?:\b(?:else|do|try)|[=,;:({}\]])\s*$/;
/** Before the parenthesis of a statement, as opposed to that of a nested function. */
const beforePlainParenthesis = /(?:\b(?:if|for|while|switch|catch)|[;{}:)/]\s*\w+|[=(,\]]|\breturn)\s*$/;

/** Passes over function bodies and initialisers that surely hold no definition, without making their tokens. */
export class BodySkipper {
  /** What lies inside each of those, by the index of its opening brace. */
  readonly skipped = new Map<number, Span>();
  readonly #text: string;
  readonly #warningSigns: RegExp;
  #nextWarning = -1;
  /** How far the last failed attempt got. Braces before that are not tried, so that no text is read twice. */
  #triedTo = 0;

  constructor(text: string, isCpp: boolean) {
    this.#warningSigns = isCpp ? warningsInCpp : warningsInC;
    this.#text = text;
  }

  /** Where to go on after the last token, an opening brace: at its closer if it is passed over. */
  resumeAfter(tokens: Tokens): number {
    const brace = tokens.start(tokens.length - 1);
    const before = tokens.kind(tokens.length - 2);
    const mayBeBody = before === ")" || before === "=" || before === "specifier" || before === "noexcept";
    if (brace < this.#triedTo || !(mayBeBody || tokens.spelling(tokens.length - 2) === "override")) return brace + 1;
    if (before === "specifier" && tokens.kind(tokens.length - 3) !== ")") return brace + 1;
    this.#findWarning(brace);
    const close = this.#closerOf(brace);
    if (close === 0) return brace + 1;
    if (close > brace + 1) this.skipped.set(brace, { start: brace + 1, end: close });
    return close;
  }

  #findWarning(from: number): void {
    if (this.#nextWarning <= from) this.#nextWarning = matchEnd(this.#warningSigns, this.#text, from) || Infinity;
  }

  #closerOf(brace: number): number {
    const text = this.#text;
    const parentheses: number[] = [];
    let lastParenthesis = 0;
    let lastComment = 0;
    let braces = 1;
    let conditionals = 0;
    for (
      let stop = nextStop(text, brace + 1), at = 0;
      stop < Math.min(text.length, this.#nextWarning);
      stop = nextStop(text, at)
    ) {
      at = stop + 1;
      this.#triedTo = stop;
      switch (text[stop]) {
        case "(":
          parentheses.push(stop);
          break;
        case ")":
          lastParenthesis = parentheses.pop() ?? -1;
          if (lastParenthesis < 0) return 0;
          break;
        case "{":
          if (!opensPlainBlock(text, stop, lastParenthesis, lastComment)) return 0;
          braces++;
          break;
        case "}":
          if (--braces === 0) return parentheses.length + conditionals === 0 ? stop : 0;
          break;
        case "/":
          at = Math.max(commentEnd(text, stop), at);
          lastComment = at;
          this.#findWarning(at);
          break;
        case "#":
          if (matchEnd(conditionalName, text, stop))
            conditionals += text[conditionalName.lastIndex - 3] === "d" ? -1 : 1;
          if (conditionals < 0) return 0;
          break;
        case '"':
        case "'":
          // A raw string, a digit separator or a quote that nothing closes needs the full tokenizer.
          at = isOddQuotePrefix[text.charCodeAt(stop - 1)] ? 0 : matchEnd(quoted, text, stop);
          if (at === 0) return 0;
      }
    }
    return 0;
  }
}

function nextStop(text: string, from: number): number {
  let at = from;
  while (at < text.length && isStop[text.charCodeAt(at) & 127] === 0) at++;
  return at;
}

function opensPlainBlock(text: string, brace: number, lastParenthesis: number, lastCommentEnd: number): boolean {
  let end = brace;
  while (text.charCodeAt(end - 1) <= 32) end--;
  if (end <= lastCommentEnd) return false;
  if (text[end - 1] !== ")") return beforePlainBrace.test(text.slice(Math.max(0, end - 6), end));
  let nameEnd = lastParenthesis;
  while (text.charCodeAt(nameEnd - 1) <= 32) nameEnd--;
  return beforeStatement(text, nameEnd);
}

function beforeStatement(text: string, end: number): boolean {
  if (text.endsWith("\tif", end) || text.endsWith(" if", end)) return true;
  return beforePlainParenthesis.test(text.slice(Math.max(0, end - 60), end));
}
