import { endOfDelimited, unsure } from "./delimited.ts";
import { Mark } from "./marks.ts";
import { matchEnd, Role, type Rule, type Rules } from "./rules.ts";
import type { Delimited } from "./syntax.ts";

const code = (character: string): number => character.charCodeAt(0);
const [openParen, openBracket, openBrace] = [code("("), code("["), code("{")];
const [closeParen, closeBracket, closeBrace, semicolon] = [code(")"), code("]"), code("}"), code(";")];
const [endOfText, closingWord] = [-1, -2];
const isWordCode = Uint8Array.from({ length: 128 }, (_, at) => Number(/\w/.test(String.fromCharCode(at))));
const maxDepth = 400;
const noHeredoc = 2 ** 30;

/** The marks of a text, from one pass over it. Nothing if a bracket, string or comment does not close. */
export function readMarks(rules: Rules, text: string): Mark[] | undefined {
  try {
    return new Reader(rules, text).readFile();
  } catch (error) {
    if (error === unsure) return undefined;
    throw error;
  }
}

function partnerOf(opener: number): number {
  return opener === openParen ? closeParen : opener === openBrace ? closeBrace : closeBracket;
}

/** How many blanks come before an index on its line; -1 if anything else does. */
function indentationAt(text: string, index: number): number {
  let start = index;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start === 0 || text[start - 1] === "\n" ? index - start : -1;
}

class Reader {
  readonly #rules: Rules;
  readonly #text: string;
  readonly #marks: Mark[] = [];
  #at: number;
  #depth = 0;
  /** The lines to pass over when the current one ends. */
  #heredocStart = noHeredoc;
  #heredocEnd = noHeredoc;

  constructor(rules: Rules, text: string) {
    this.#rules = rules;
    this.#text = text;
    this.#at = Math.max(0, matchEnd(rules.prelude, text, 0));
  }

  readFile(): Mark[] {
    const file = new Mark(Role.Open, 0, 0);
    file.levels = 1;
    this.#readInside(file, endOfText);
    return this.#marks;
  }

  /** Reads up to `closer`, and past it. */
  #readInside(pair: Mark, closer: number): void {
    if (++this.#depth > maxDepth) throw unsure;
    const text = this.#text;
    let inherited = pair.levels - 1;
    let announced = 0;
    let start = this.#nextStop();
    reading: for (; start >= 0; start = this.#nextStop()) {
      const character = text.charCodeAt(start);
      const rules = this.#rules.at(character);
      for (let index = 0; index < rules.length; index++) {
        const rule = rules[index] as Rule;
        const end = matchEnd(rule.pattern, text, start);
        if (end < 0) continue;
        if (rule.role === Role.Definition) pair.holdsDefinition = true;
        else if (rule.role === Role.Owner) announced = Math.max(announced, rule.levels);
        else if (rule.role === Role.Unsure) throw unsure;
        else {
          this.#at = end;
          if (rule.role < Role.Open) this.#readToken(pair, rule, start);
          else if (rule.role === Role.Close) {
            if (closer === closingWord && this.#isAligned(pair.start, start)) break reading;
            throw unsure;
          } else {
            this.#readPair(pair, start, closingWord, announced);
            announced = 0;
          }
          continue reading;
        }
      }
      if (character === closer) break;
      if (character === openParen || character === openBracket) this.#readPair(pair, start, partnerOf(character), 0);
      else if (character === openBrace) {
        this.#readPair(pair, start, closeBrace, Math.max(announced, inherited));
        announced = 0;
      } else if (character === semicolon) {
        if (pair.levels > 0) this.#note(Role.Close, start);
        announced = inherited = 0;
      } else if (character === closeBrace || character === closeBracket || character === closeParen) throw unsure;
    }
    if (start < 0 && closer !== endOfText) throw unsure;
    pair.close = start;
    this.#depth--;
  }

  /**
   * Whether a word opens a block can take a parser to tell, and two wrong guesses could cancel out. So where both
   * words of a pair start their lines, they must have the same indentation.
   */
  #isAligned(opener: number, closer: number): boolean {
    const [first, second] = [indentationAt(this.#text, opener), indentationAt(this.#text, closer)];
    return first < 0 || second < 0 || first === second;
  }

  /** Moves past the next stop, and gives its start; -1 at the end of the text. */
  #nextStop(): number {
    const text = this.#text;
    let end = matchEnd(this.#rules.stops, text, this.#at);
    if (end > this.#heredocStart) {
      if (this.#at > this.#heredocStart) throw unsure;
      this.#heredocStart = noHeredoc;
      end = matchEnd(this.#rules.stops, text, this.#heredocEnd);
    }
    if (end < 0) return -1;
    this.#at = end;
    let start = end - 1;
    if (isWordCode[text.charCodeAt(start) & 127] === 1 && text.charCodeAt(start) < 128) {
      while (start > 0 && isWordCode[text.charCodeAt(start - 1)] === 1) start--;
    }
    return start;
  }

  #note(role: Role, start: number): Mark {
    const mark = new Mark(role, start, this.#at);
    mark.splitsHeredoc = this.#heredocStart !== noHeredoc;
    mark.next = this.#marks.push(mark);
    return mark;
  }

  #readPair(outer: Mark, start: number, closer: number, levels: number): void {
    const pair = this.#note(Role.Open, start);
    pair.levels = levels;
    pair.holdsDefinition = levels > 0;
    this.#readInside(pair, closer);
    pair.splitsHeredoc ||= this.#heredocStart !== noHeredoc;
    pair.end = this.#at;
    pair.next = this.#marks.length;
    outer.holdsDefinition ||= pair.holdsDefinition || (closer === closeParen && this.#mayBeParameters(pair));
  }

  #mayBeParameters({ start, close }: Mark): boolean {
    const { parameters } = this.#rules;
    if (!parameters) return false;
    return matchEnd(parameters.close, this.#text, close) >= 0 && matchEnd(parameters.open, this.#text, start) >= 0;
  }

  /** Reads the rest of a comment, a literal or a statement whose rule has matched at `start`. */
  #readToken(pair: Mark, { role, pattern, delimited }: Rule, start: number): void {
    if (delimited) {
      pattern.lastIndex = start;
      const delimiter = delimited.close.includes("$1") ? pattern.exec(this.#text)?.slice(1).find(Boolean) : "";
      if (delimited.nextLine) this.#readHeredoc(pair, delimited, delimiter ?? "");
      else this.#at = this.#endOf(pair, this.#at, delimited, delimiter ?? "");
    }
    if (role !== Role.Literal) this.#note(role, start);
  }

  #readHeredoc(pair: Mark, form: Delimited, delimiter: string): void {
    const at = this.#at;
    const isFirst = this.#heredocStart === noHeredoc;
    const start = isFirst ? this.#text.indexOf("\n", at) : this.#heredocStart;
    if (start < 0) throw unsure;
    this.#heredocStart = noHeredoc;
    this.#heredocEnd = this.#endOf(pair, isFirst ? start : this.#heredocEnd, form, delimiter);
    if (this.#heredocStart !== noHeredoc) throw unsure;
    this.#heredocStart = start;
    this.#at = at;
  }

  #endOf(pair: Mark, from: number, form: Delimited, delimiter: string): number {
    return endOfDelimited(this.#text, from, form, delimiter, (start) => {
      const hole = new Mark(Role.Open, start, start);
      const before = this.#marks.length;
      this.#at = start;
      this.#readInside(hole, partnerOf(this.#text.charCodeAt(start - 1)));
      // Nothing in a string is cut by itself. A signature must leave out its comments, so the parser must see them.
      const hasComment = this.#marks.splice(before).some(({ role }) => role === Role.Comment);
      pair.holdsDefinition ||= hole.holdsDefinition || hasComment;
      return this.#at;
    });
  }
}
