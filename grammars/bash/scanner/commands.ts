import { Cursor, filler, GiveUp, type Simplification } from "./cursor.ts";
import { type Heredoc, readHeredoc, readRedirect } from "./redirects.ts";
import { readBracketed, readParentheses, readWord } from "./words.ts";

const blanks = /(?:[ \t\r]|\\\r?\n)*/y;
const comment = /#.*/y;
const separator = /;;&|;;|;&|&&|\|\||\|&|[;&|]/y;
const keyword =
  /(?:if|then|elif|else|fi|while|until|do|done|for|select|case|esac|function|time(?: +-p)?|coproc(?: +\w+(?= +[{(]))?|[{}!]|\[\[)(?=[\s;&|<>()`]|$)/y;
const functionHead = /[^\s;&|<>()`'"$=]+[ \t]*\([ \t]*\)/y;
const assignmentHead = /[a-zA-Z_]\w*(?=\[|\+?=)/y;
const redirectsOnly = /(?:[ \t]+[\d&]?>[>&]?[ \t]*[\w/.]+){1,4}(?=[ \t\r]*(?:[;&|)\n]|$))/y;

/** Where a word is: where a command may start, right after a compound command, or among arguments. */
type Place = "start" | "after" | "arguments";

/** Reads a list of commands by the shell's own rules, which the grammar only approximates. */
class CommandList {
  readonly #cursor: Cursor;
  readonly #heredocs: Heredoc[] = [];
  #place: Place = "start";
  #lastSeparator = "";

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  read(closer: string): void {
    const cursor = this.#cursor;
    for (cursor.take(blanks); cursor.char !== closer; cursor.take(blanks)) {
      if (cursor.take(comment)) continue;
      if (cursor.char === "\n") this.#readLineEnd();
      else if (!readRedirect(cursor, this.#heredocs) && !this.#readSeparator()) this.#readPart();
    }
    cursor.at++;
  }

  #readLineEnd(): void {
    this.#cursor.at++;
    for (const heredoc of this.#heredocs.splice(0)) readHeredoc(this.#cursor, heredoc, this.#lastSeparator === "");
    this.#place = "start";
  }

  /** Skips blanks, comments and line ends. */
  #skipLines(): void {
    const cursor = this.#cursor;
    for (cursor.take(blanks); cursor.take(comment) || cursor.char === "\n"; cursor.take(blanks)) {
      if (cursor.char === "\n") this.#readLineEnd();
    }
  }

  #readSeparator(): boolean {
    const start = this.#cursor.at;
    const mark = this.#cursor.take(separator);
    if (!mark) return false;
    this.#place = "start";
    this.#lastSeparator = mark;
    if (mark === ";&" || mark === ";;&") this.#cursor.rewrite(start, ";;".padEnd(mark.length));
    if (mark.startsWith(";") && mark !== ";") this.#readPatterns();
    return true;
  }

  #readPart(): void {
    const cursor = this.#cursor;
    const start = cursor.at;
    this.#lastSeparator = "";
    const word = this.#place === "arguments" ? undefined : cursor.take(keyword);
    if (word) {
      // The grammar wants a `;` between `fi` and `}`, and between `]]` and `then`.
      if (this.#place === "after" && /[ \t]/.test(cursor.text.charAt(start - 1))) cursor.rewrite(start - 1, ";");
      this.#readAfterKeyword(word);
    } else if (cursor.char === "(") {
      readParentheses(cursor);
      this.#place = "after";
    } else if (this.#place !== "start" || !cursor.take(functionHead)) {
      if (!this.#readAssignment()) readWord(cursor);
      this.#place = "arguments";
    }
  }

  #readAfterKeyword(word: string): void {
    const cursor = this.#cursor;
    this.#place = /^(?:fi|done|esac|\}|\[\[)$/.test(word) ? "after" : "start";
    if (/^(?:if|do|case|\{)$/.test(word)) cursor.openBlocks++;
    else if (this.#place === "after" && word !== "[[") cursor.openBlocks--;
    if (word === "[[") this.#readTest();
    else if (word === "for" || word === "select") this.#readLoopHead();
    else if (word === "function") cursor.expect(/[ \t]+[^\s;&|<>()]+(?:[ \t]*\([ \t]*\))?/y);
    else if (word === "case") this.#readCaseHead();
  }

  /** Reads `name=value`, `name[any text]=value` or `name=(words)`. */
  #readAssignment(): boolean {
    const cursor = this.#cursor;
    const start = cursor.at;
    if (!cursor.take(assignmentHead)) return false;
    if (cursor.peek(/\[[^\n]{0,400}?\]\+?=/y)) this.#readSubscript();
    if (!cursor.take(/\+?=/y)) {
      cursor.at = start;
      return false;
    }
    if (cursor.take(/\(/y)) {
      for (this.#skipLines(); !cursor.take(/\)/y); this.#skipLines()) readWord(cursor);
    } else if (cursor.peek(/[^\s;&|<>()`]|[<>]\(/y) || (cursor.char === "`" && !cursor.inBackticks)) readWord(cursor);
    // The grammar wants a command between an assignment and its redirection.
    const redirects = cursor.peek(redirectsOnly);
    if (redirects) cursor.rewrite(cursor.at, " ".repeat(redirects.length));
    return true;
  }

  #readSubscript(): void {
    const cursor = this.#cursor;
    const start = cursor.at + 1;
    const expansions = readBracketed(cursor, "[", "]");
    const span = { start, end: cursor.at - 1 };
    if (cursor.peek(/\+?=/y)) cursor.found.push({ ...span, changes: cursor.fill(span, expansions, ".") });
  }

  #readTest(): void {
    const cursor = this.#cursor;
    let isRegex = false;
    for (this.#skipLines(); !cursor.take(/\]\](?=[\s;&|<>)`]|$)/y); this.#skipLines()) {
      const start = cursor.at;
      const operator: string | undefined = isRegex
        ? undefined
        : cursor.take(/&&|\|\||[()]|[<>](?!\()|(?:=~|[=!]?=|!)(?=\s)/y);
      // After these the grammar switches to a scanner for patterns, which often runs on too far.
      if (operator?.includes("=")) cursor.rewrite(start, "<".padEnd(operator.length));
      // It also takes an operand such as `--` for arithmetic.
      const operand = operator ? "" : readWord(cursor, isRegex);
      if (/^[-+~=:/%]+$/.test(operand)) cursor.rewrite(start, filler.repeat(operand.length));
      isRegex = operator === "=~";
    }
  }

  #readLoopHead(): void {
    const cursor = this.#cursor;
    cursor.take(blanks);
    if (cursor.char === "(") {
      readParentheses(cursor, true);
      return;
    }
    cursor.expect(/\w+/y);
    const start = cursor.at;
    const gap = cursor.take(/\s+in(?=[\s;])/y);
    if (gap && cursor.peek(/[ \t\r]*[;\n]/y)) cursor.rewrite(start, " ".repeat(gap.length));
    else if (gap?.includes("\n")) cursor.rewrite(start, "in".padStart(gap.length));
    this.#place = gap ? "arguments" : "after";
  }

  #readCaseHead(): void {
    const cursor = this.#cursor;
    cursor.take(blanks);
    readWord(cursor);
    this.#skipLines();
    cursor.expect(/in\b/y);
    this.#lastSeparator = "in";
    this.#readPatterns();
  }

  #readPatterns(): void {
    const cursor = this.#cursor;
    this.#skipLines();
    this.#place = "start";
    if (cursor.peek(keyword) === "esac") return;
    cursor.take(/\(/y);
    do {
      cursor.take(blanks);
      // The grammar's scanner for patterns leaves alone a word that starts with the filler.
      if (cursor.peek(/[a-z.+@-]/iy)) cursor.rewrite(cursor.at, filler);
      readWord(cursor);
      cursor.take(blanks);
    } while (cursor.take(/\|/y));
    cursor.expect(/\)/y);
  }
}

function scan(text: string): Cursor {
  const cursor = new Cursor(text, (inner, closer) => new CommandList(inner).read(closer));
  try {
    cursor.readCommands("");
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    cursor.openBlocks = Number.NaN;
  }
  return cursor;
}

/** A plainer spelling for each construct of a script that the grammar may misread, up to its first real error. */
export function simplificationsOf(text: string): Simplification[] {
  return scan(text).found;
}

/** Whether a text closes every quote, substitution and block that it opens. */
export function isComplete(text: string): boolean {
  return scan(text).openBlocks === 0;
}
