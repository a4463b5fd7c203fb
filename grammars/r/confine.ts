import { closeBraces, invalidChar } from "../../src/core/language/hook-kit/close-braces.ts";
import { type Overwrite, overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { Lines } from "../../src/core/text/lines.ts";

const notCode = /#.*|"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|'[^'\\]*(?:\\[\s\S][^'\\]*)*'?|`[^`\n]*`?|%[^%\n]{0,80}%/g;
/** An operator or a comma with nothing after it in its block. */
const dangling = /(?:<<?-|[-+*/=,&|])(?=\s{0,400}\})/g;

/** The parentheses that are still open when the braces around them close. */
function unclosedParentheses(code: string): number[] {
  const unclosed: number[] = [];
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[(){}]/g)) {
    if (bracket === "(" || bracket === "{") open.push(index);
    while (bracket === "}" && code[open.at(-1) ?? -1] === "(") unclosed.push(...open.splice(-1));
    if (bracket === "}" || (bracket === ")" && code[open.at(-1) ?? -1] === "(")) open.pop();
  }
  return unclosed;
}

/** The grammar recovers from an error only if a name follows it: these are the nearest spaces before one. */
function placesBeforeNames(code: string, index: number): number[] {
  const start = Math.max(0, index - 200);
  return [...code.slice(start, index).matchAll(/ (?=[a-z])/gi)].map((space) => start + space.index).reverse();
}

/** A line end does not end an unfinished expression, which would go on to take in its function's closing brace. */
export function confine(text: string): string {
  const code = text.replace(notCode, (part) => (part.startsWith("#") ? " " : '"').repeat(part.length));
  const closed = closeBraces(text, code, (brace) => placesBeforeNames(code, brace));
  if (closed !== text) return closed;
  const unfinished = [...unclosedParentheses(code), ...[...code.matchAll(dangling)].map(({ index }) => index)];
  const lines = new Lines(text);
  const changes = [...new Set(unfinished.map((index) => lines.rowOf(index)))].flatMap((row): Overwrite[] => {
    const line = code.slice(lines.startOf(row), lines.endOf(row));
    const indent = line.search(/\S/);
    const isReplaceable = line.length - indent >= 2 && !/[{}]/.test(line);
    return isReplaceable
      ? [{ start: lines.startOf(row) + indent, text: invalidChar.padEnd(line.length - indent, "x") }]
      : [];
  });
  return overwrite(text, changes);
}
