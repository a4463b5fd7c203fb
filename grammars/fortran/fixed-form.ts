import { type Overwrite, overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { isKeyword } from "./blanks.ts";
import { type Carried, lastColumn, readLine } from "./fixed-line.ts";

// Fixed form gives columns their meaning: 1 marks a comment, 1 to 5 hold a label, 6 marks a continuation, code
// ends at 72, and a card's number may follow.
const commentLine = /^(?:[c*d]|(?! {5}!)\s*(?:!|$))/i;
const continuationLine = /^(?: {5}[^\s0]| {0,5}\t[1-9]|&)/;
const statementLine = /^(?:[ \d]{5}[ 0]|[ \d]{0,5}\t|[ \d]{1,5}\r?$)/;
const directiveLine = /^ {0,4}#/;

/** What a line shows about its file's form. Indented code could be in either. */
function formOf(line: string): "fixed" | "free" | "either" | undefined {
  if (/^\s*(?:[!#]|$)/.test(line) && !continuationLine.test(line)) return undefined;
  if (/^(?:contains\s*$|call \w+ ?\(|(?:character|class|complex) ?[(,:]|double precision|do \w+ ?=)/i.test(line))
    return "free";
  if (commentLine.test(line)) return /^(?:[c*](?![a-z_ ]*[=(%]))/i.test(line) ? "fixed" : undefined;
  if (line.length <= lastColumn && /^[^!]*&\s*$/.test(line)) return "free";
  if (continuationLine.test(line)) return /^ {5}[a-z!#]/i.test(line) ? undefined : "fixed";
  return statementLine.test(line) ? "either" : "free";
}

/** Whether a text is in fixed form. Compilers go by the extension, but people do put free form in `.f` files. */
export function isFixedForm(text: string, file: string): boolean {
  if (/\.f(?:9\d|[012]\d)$/i.test(file)) return false;
  const counts = { fixed: 0, free: 0, either: 0 };
  let isJoined = false;
  for (const line of text.split("\n")) {
    const form = isJoined ? undefined : formOf(line);
    if (form) counts[form]++;
    isJoined = (isJoined || directiveLine.test(line)) && /\\\r?$/.test(line);
  }
  const { fixed, free, either } = counts;
  if (free === 0) return fixed > 0 || /\.(?:f|for|ftn|f77|fpp)$/i.test(file);
  // A few stray lines are comments that look like code, or mistakes.
  return fixed > free || (fixed > 0 && either > free * 50);
}

/** Whether what follows column 72 is card numbers, and not code that a compiler's flag allows. */
function hasCardNumbers(lines: readonly string[]): boolean {
  let votes = 0;
  for (const line of lines) {
    const rest = line.slice(lastColumn).trimEnd();
    if (rest === "" || commentLine.test(line) || /^#|!/.test(line.slice(0, lastColumn + 1))) continue;
    const isNumber = rest.length >= 4 && rest.length <= 8 && /^[\w .$*/-]+$/.test(rest);
    const isApart = /\d{3}$/.test(rest) || /\s{3}$/.test(line.slice(0, lastColumn));
    votes += rest === "&" || (isNumber && isApart) ? 1 : -1;
  }
  return votes > 0;
}

const token = /\.[a-z]{2,5}\.|(?:\d+(?:\.(?![a-z]{2})\d*)?|\.\d+)(?:[de][-+]?\d+)?|[a-z]\w*|\*\*|\/\//gi;

/** The start of `after` that belongs to the last token of `before`, if the end of a line cuts one in two. */
function restOfToken(before: string, after: string): string {
  for (const { 0: whole, index } of (before + after).matchAll(token)) {
    const cut = before.length - index;
    if (cut > 0 && cut < whole.length) return isKeyword(whole.slice(0, cut)) ? "" : whole.slice(cut);
  }
  return "";
}

/**
 * The same code in free form, which is all that the grammar reads. A line has no room for an `&`, so the lines of
 * a statement are joined by overwriting all that is between them.
 */
export function toFreeForm(text: string): string {
  const { code, joints } = readFixedForm(text);
  return overwrite(code, joints);
}

/** Each line in free form, without its continuation mark, but not joined to the next. */
export function withFreeLines(text: string): string {
  return readFixedForm(text).code.replace(/^(?: {5}[^\s0]| {0,5}\t[1-9]|&)/gm, (mark) => " ".repeat(mark.length));
}

function readFixedForm(text: string): { code: string; joints: Overwrite[] } {
  const lines = text.split("\n");
  const isNumbered = hasCardNumbers(lines);
  const joints: Overwrite[] = [];
  let last: { end: number; tail: string; carried: Carried } | undefined;
  let next = 0;
  let isJoined = false;
  const rewritten = lines.map((whole) => {
    const start = next;
    next += whole.length + 1;
    const isDirective = isJoined || directiveLine.test(whole);
    isJoined = isDirective && /\\\r?$/.test(whole);
    if (isDirective) return whole;
    if (commentLine.test(whole)) return whole.replace(/^[c*d]/i, "!");
    const line = isNumbered ? whole.slice(0, lastColumn).padEnd(whole.length) : whole;
    if (line.trim() === "") return line;
    const from = continuationLine.exec(line)?.[0].length ?? 0;
    if (from > 0 && last) {
      const rest = last.tail && restOfToken(last.tail, line.slice(from, from + lastColumn));
      joints.push({ start: last.end, text: rest.padEnd(start + from + rest.length - last.end) });
    }
    const { code, end, carried } = readLine(
      line.replace(/^([ \d]{5})0/, "$1 "),
      from,
      from > 0 ? last?.carried : undefined,
    );
    const mayCutToken = end === lastColumn && !carried.quote && carried.hollerith === 0;
    last = { end: start + end, tail: mayCutToken ? code.slice(from, end) : "", carried };
    return code;
  });
  return { code: rewritten.join("\n"), joints };
}
