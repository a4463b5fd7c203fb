import type { Span } from "../../src/core/text/blank.ts";

/**
 * What a quick pass over a script meets. A `word` could start a definition. A `string` is reported when it closes,
 * after what its subexpressions hold. `unclosed` is a string, comment or `${name}` that runs to the end of the text.
 * At `unsure`, only a parser could tell how to read on, and the pass guesses.
 */
export type Landmark = "{" | "}" | "(" | ")" | "word" | "comment" | "string" | "unclosed" | "unsure";

const singleQuotes = "'\\u2018-\\u201b";
const doubleQuotes = '"\\u201c-\\u201e';
const words = "function|filter|workflow|class|enum|export-modulemember|(?:new|set)-variable|\\$(?:script|global):";
const inCode = new RegExp(`[{}()#\`${singleQuotes}${doubleQuotes}]|${words}|\\$\\{|--%`, "gi");
const inString = new RegExp(`\`[\\s\\S]|\\$[({$]|[${doubleQuotes}]{1,2}`, "g");
const inHereString = new RegExp(`\`[^\\r\\n]|\\$[({$]|\\n[${doubleQuotes}]@`, "g");
const singleQuote = new RegExp(`[${singleQuotes}]`, "g");
const verbatimHereEnd = new RegExp(`\\n[${singleQuotes}]@`, "g");
const restOfHereOpener = /[^\S\r\n]*[\r\n]/y;
const harmlessRestOfLine = /[\w \t.,:;=*/\\[\]#-]{0,200}(?![^\r\n])/y;
const lineEnd = /[\r\n]|$/g;
const blockCommentEnd = /#>/g;
const closingBrace = /\}/g;

/** An expandable string that is open, and the pattern that finds the next mark in it. */
interface OpenString {
  start: number;
  marks: RegExp;
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** One pass over a script, in linear time, that follows its strings and comments without parsing it. */
export class LandmarkPass {
  readonly #text: string;
  readonly #visit: (landmark: Landmark, span: Span) => void;
  /** For each open parenthesis, the string that goes on after it. */
  readonly #interrupted: (OpenString | undefined)[] = [];
  #string: OpenString | undefined;
  #at = 0;

  constructor(text: string, visit: (landmark: Landmark, span: Span) => void) {
    this.#text = text;
    this.#visit = visit;
  }

  run(): void {
    for (;;) {
      const match = find(this.#string?.marks ?? inCode, this.#text, this.#at);
      if (!match) break;
      this.#at = match.index + match[0].length;
      if (this.#string) this.#readInString(this.#string, match[0], match.index);
      else this.#readInCode(match[0], match.index);
    }
    const open = this.#interrupted.find(Boolean) ?? this.#string;
    this.#at = this.#text.length;
    if (open) this.#report("unclosed", open.start);
  }

  #report(landmark: Landmark, start: number): void {
    this.#visit(landmark, { start, end: this.#at });
  }

  /** Moves past the next match of `closing`, and reports what lay before it. */
  #passTo(closing: RegExp, landmark: Landmark, start: number): void {
    const match = find(closing, this.#text, this.#at);
    this.#at = match ? match.index + (closing === lineEnd ? 0 : match[0].length) : this.#text.length;
    this.#report(match ? landmark : "unclosed", start);
  }

  #readInString(string: OpenString, mark: string, index: number): void {
    if (mark === "$(") {
      this.#openParenthesis();
    } else if (mark === "${") {
      this.#passTo(closingBrace, "string", index);
    } else if (mark.length === 1 || mark[0] === "\n") {
      this.#string = undefined;
      this.#report("string", string.start);
    }
  }

  #readInCode(mark: string, index: number): void {
    if (mark === "(") {
      this.#openParenthesis();
    } else if (mark === ")") {
      this.#string = this.#interrupted.pop();
      this.#report(mark, index);
    } else if (mark === "{" || mark === "}") {
      this.#report(mark, index);
    } else if (mark === "#") {
      this.#readComment(this.#text[index - 1] === "<" ? index - 1 : index);
    } else if (mark === "`") {
      this.#at++;
    } else if (mark === "${") {
      this.#passTo(closingBrace, "word", index);
    } else if (mark === "--%") {
      this.#passTo(lineEnd, "unsure", index);
    } else if (mark.length === 1) {
      this.#readQuote(mark, index);
    } else if (mark[0] === "$" || this.#standsAlone(index)) {
      this.#report("word", index);
    }
  }

  #openParenthesis(): void {
    this.#interrupted.push(this.#string);
    this.#string = undefined;
    this.#report("(", this.#at - 1);
  }

  #standsAlone(start: number): boolean {
    return !/[\w$.-]/.test(this.#text.charAt(start - 1)) && !/[\w-]/.test(this.#text.charAt(this.#at));
  }

  #readComment(start: number): void {
    const text = this.#text;
    const block = text[start] === "<";
    const before = text.charAt(start - 1);
    const startsToken = start === 0 || (/[\s{}();,|&]/.test(before) && text[start - 2] !== "`");
    // Anywhere else, `#` is part of a bare word, or starts a comment after a value.
    if (!startsToken && !block && find(harmlessRestOfLine, text, this.#at)) return;
    if (!startsToken) this.#report("unsure", start);
    if (startsToken || /["'\]>]/.test(before)) this.#passTo(block ? blockCommentEnd : lineEnd, "comment", start);
  }

  #readQuote(quote: string, index: number): void {
    const here = this.#text[index - 1] === "@" && find(restOfHereOpener, this.#text, this.#at) !== null;
    const start = here ? index - 1 : index;
    // A doubled single quote closes one string and opens another, which comes to the same.
    if (find(singleQuote, quote, 0)) this.#passTo(here ? verbatimHereEnd : singleQuote, "string", start);
    else this.#string = { start, marks: here ? inHereString : inString };
  }
}
