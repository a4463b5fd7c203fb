import type { Span } from "../../../src/core/text/blank.ts";
import { type Cursor, filler, GiveUp } from "./cursor.ts";

const singleQuoted = /'[^']*'|\$'[^'\\]*(?:\\[\s\S][^'\\]*)*'/y;
const variable = /\$(?:[a-zA-Z_]\w*|[\d@*#?$!-])/y;
const plainText = /[\w./:=+,@%~-]+/y;
const parameter = /[#!]?(?:\w+|[@*#?$!-])/y;

/** Reads `'text'` or `$'text'` if one starts here. The grammar takes the quote in `\\'` for an escaped one. */
function readQuoted(cursor: Cursor): boolean {
  const quoted = cursor.take(singleQuoted);
  if (quoted?.startsWith("$") && quoted.endsWith("\\\\'")) cursor.rewrite(cursor.at - 3, filler.repeat(2));
  return quoted !== undefined;
}

/** Reads an expansion if one starts here. */
function readExpansion(cursor: Cursor): boolean {
  const { text, at: start } = cursor;
  if (cursor.char === "`" && !cursor.inBackticks) readBackticks(cursor);
  else if (cursor.char !== "$") return false;
  else if (text[start + 1] === "{") cursor.nested(() => readParameter(cursor));
  else if (cursor.take(/\$(?=\()/y)) readParentheses(cursor);
  else if (!cursor.take(variable)) return false;
  return true;
}

/** Reads on until `isEnd`, through quotes and escapes, and gives the expansions on the way. */
export function readExpansions(cursor: Cursor, isEnd: (char: string) => boolean, hasQuotes = true): Span[] {
  const expansions: Span[] = [];
  while (!isEnd(cursor.char)) {
    const { char, at: start } = cursor;
    if (char === "") throw new GiveUp();
    if (char === "\\") cursor.at += 2;
    else if (hasQuotes && char === '"') for (const inner of readString(cursor)) expansions.push(inner);
    else if (hasQuotes && readQuoted(cursor)) continue;
    else if (readExpansion(cursor)) expansions.push({ start, end: cursor.at });
    else cursor.at++;
  }
  return expansions;
}

function readString(cursor: Cursor): Span[] {
  cursor.at++;
  const expansions = readExpansions(cursor, (char) => char === '"', false);
  cursor.at++;
  return expansions;
}

/** Reads to the bracket that matches the one here, and gives the expansions between them. */
export function readBracketed(cursor: Cursor, open: string, close: string): Span[] {
  let depth = 0;
  const expansions = readExpansions(cursor, (char) => {
    if (char === open) depth++;
    return char === close && --depth === 0;
  });
  cursor.at++;
  return expansions;
}

/** `${name<anything>}` becomes `${name-,,,}`, with the expansions inside it kept. */
function readParameter(cursor: Cursor): void {
  const start = cursor.at;
  cursor.at += 2;
  const name = cursor.peek(/\$[{(]/y) ? "" : (cursor.take(parameter) ?? "");
  const rest = cursor.at;
  // In here the grammar cannot read a further `${` between backticks.
  const expansions = readExpansions(cursor, (char) => char === "}").filter(
    (part) => !/^`[^`]*\$\{/.test(cursor.text.slice(part.start, part.end)),
  );
  const end = cursor.at++;
  if (!name || !/[-:=?+#%/^,~@*[]/.test(cursor.text.charAt(rest))) return;
  const head = { start: start + 2, text: `${name.replace(/\W/g, "_")}-` };
  cursor.found.push({ start, end, changes: [head, ...cursor.fill({ start: rest + 1, end }, expansions, filler)] });
}

/** Whether the `((` here is closed by `))`. If not, it opens a subshell inside another. */
function isArithmetic({ text, at }: Cursor): boolean {
  let depth = 0;
  for (let index = at + 1; index < text.length; index++) {
    if (text[index] === "(") depth++;
    else if (text[index] === ")" && --depth === 0) return text[index + 1] === ")";
  }
  throw new GiveUp();
}

/** Reads `( commands )` or `(( arithmetic ))`. */
export function readParentheses(cursor: Cursor, isLoopHead = false): void {
  const start = cursor.at;
  if (cursor.text[start + 1] === "(" && isArithmetic(cursor)) {
    cursor.nested(() => readArithmetic(cursor, isLoopHead));
    return;
  }
  cursor.at++;
  if (cursor.take(/\(/y)) {
    cursor.readCommands(")");
    const changes = [start + 1, cursor.at - 1].map((at) => ({ start: at, text: " " }));
    cursor.found.push({ start, end: cursor.at, changes });
  }
  cursor.readCommands(")");
}

/** Arithmetic becomes the sum of its command substitutions, or else 0. */
function readArithmetic(cursor: Cursor, isLoopHead: boolean): void {
  const { text, at: start } = cursor;
  const expansions = readBracketed(cursor, "(", ")");
  const inside = { start: start + 2, end: cursor.at - 2 };
  const code = text.slice(inside.start, inside.end);
  // An operator with nothing after it is a real error.
  if (/^$|(?:[*/%=<>&|^?:]|[^+]\+|[^-]-)$/.test(code.trimEnd().slice(-2))) return;
  const commands = expansions.filter(
    (part, index) => text.startsWith("$(", part.start) && expansions[index - 1]?.end !== part.start,
  );
  const kept = isLoopHead ? [] : commands;
  const marks = isLoopHead
    ? [...code.matchAll(/;/g)].map(({ index }) => ({ start: inside.start + index, text: ";" }))
    : kept.slice(1).map((part) => ({ start: part.start - 1, text: "+" }));
  if (kept.length === 0 && !isLoopHead) marks.push({ start: inside.start, text: "0" });
  const spans = [...kept, ...marks.map((mark) => ({ start: mark.start, end: mark.start + 1 }))];
  const spaces = cursor.fill(
    inside,
    spans.toSorted((a, b) => a.start - b.start),
    " ",
  );
  cursor.found.push({ start, end: cursor.at, changes: [...marks, ...spaces] });
}

/** Backticks that hold escaped ones, or only a comment, become plain text. */
function readBackticks(cursor: Cursor): void {
  const start = cursor.at;
  const whole = cursor.peek(/`[^`\\]*(?:\\[\s\S][^`\\]*)*`/y);
  if (!whole) throw new GiveUp();
  if (/\\[`"]|^`\s*[#`]/.test(whole)) {
    cursor.at += whole.length;
    cursor.rewrite(start, filler.repeat(whole.length));
    return;
  }
  cursor.at++;
  cursor.inBackticks = true;
  cursor.readCommands("`");
  cursor.inBackticks = false;
  // A space after an opening backtick makes the grammar take the closing one before it for an opening one.
  if (/^`\s/.test(whole)) {
    const changes = [
      { start, text: "$(" },
      { start: cursor.at - 1, text: ")" },
    ];
    cursor.found.push({ start, end: cursor.at, changes });
  }
}

/**
 * Reads a word. Its globs, braces, escapes and stray dollars become plain text. A regex, which follows `=~`, may
 * also hold bars and parentheses.
 */
export function readWord(cursor: Cursor, isRegex = false): string {
  const { text, at: start } = cursor;
  const kept: Span[] = [];
  const keep = (parts: readonly Span[]): void => {
    for (const part of parts) kept.push(part);
  };
  for (;;) {
    const { char, at } = cursor;
    const opensGroup =
      char === "(" && (isRegex || (at > start && /[?*+@!]/.test(text.charAt(at - 1)) && text[at + 1] !== ")"));
    if (cursor.take(plainText) || readQuoted(cursor) || readExpansion(cursor)) keep([{ start: at, end: cursor.at }]);
    else if (char === '"')
      keep([{ start: at, end: at + 1 }, ...readString(cursor), { start: cursor.at - 1, end: cursor.at }]);
    else if (opensGroup) keep(readBracketed(cursor, "(", ")"));
    else if (cursor.take(/[<>](?=\()/y)) {
      cursor.at++;
      cursor.readCommands(")");
      keep([{ start: at, end: cursor.at }]);
    } else if (char === "\\") cursor.take(/\\(?:\r\n|[\s\S])?/y);
    else if (/[^\s;&|<>()`']/.test(char) || (isRegex && char === "|")) cursor.at++;
    else break;
  }
  if (cursor.at === start) throw new GiveUp();
  const span = { start, end: cursor.at };
  const changes = cursor.fill(span, kept, filler).filter((change) => change.text !== "");
  if (changes.length > 0) cursor.found.push({ ...span, changes });
  return text.slice(start, cursor.at);
}
