import type { Cut } from "../../src/core/facts/shorten.ts";
import type { Span } from "../../src/core/text/blank.ts";

/** A statement's line, which brackets, strings and backslashes may continue. It ends where its code does. */
export interface LogicalLine extends Span {
  indent: number;
  /** Where its first colon outside brackets is, or -1. */
  colon: number;
  /** Where its last `=` outside brackets is, or -1. */
  equals: number;
  hasSemicolon: boolean;
  /** The comments inside its brackets. */
  comments: Span[] | undefined;
  /** For `skim` to fill in: what to cut from a line that it keeps. */
  cuts: Cut[] | undefined;
}

const code = (character: string): number => character.charCodeAt(0);
const [tab, newline, carriageReturn, space] = [9, 10, 13, 32];
const [hash, backslash, singleQuote, doubleQuote] = [code("#"), code("\\"), code("'"), code('"')];
const [colon, semicolon, equals] = [code(":"), code(";"), code("=")];
const [openParen, openBracket, openBrace] = [code("("), code("["), code("{")];
const [closeParen, closeBracket, closeBrace] = [code(")"), code("]"), code("}")];

/** An index past every text, where the functions below go when the text is not what they expect. */
const lost = 2 ** 30;
const maxFormatDepth = 20;
const formatPrefix = /(?<=(?<!\w)(?:[ft]r?|r[ft]))/iy;
const beforeOtherEquals = new Set([..."=!<>+-*/%&|^@:"].map(code));

/** The logical lines of a text; nothing if its brackets or strings do not close. */
export function logicalLines(text: string): LogicalLine[] | undefined {
  const lines: LogicalLine[] = [];
  let indent = 0;
  let at = 0;
  while (at < text.length) {
    const character = text.charCodeAt(at);
    if (character === hash) at = endOfLine(text, at);
    else if (character === backslash) return undefined;
    else if (character <= space) {
      indent = character === space ? indent + 1 : character === tab ? indent + 8 : 0;
      at++;
    } else {
      const line = emptyLine(at, indent);
      at = readLine(text, line);
      lines.push(line);
    }
  }
  return at < lost ? lines : undefined;
}

/** The logical line whose code starts at an index; nothing if its brackets or strings do not close. */
export function readLogicalLine(text: string, start: number): LogicalLine | undefined {
  const line = emptyLine(start, 0);
  return readLine(text, line) < lost ? line : undefined;
}

function emptyLine(start: number, indent: number): LogicalLine {
  return {
    start,
    end: start,
    indent,
    colon: -1,
    equals: -1,
    hasSemicolon: false,
    comments: undefined,
    cuts: undefined,
  };
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

/** Fills in a line, and returns where reading goes on. */
function readLine(text: string, line: LogicalLine): number {
  let depth = 0;
  let end = line.start;
  let at = line.start;
  for (; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character <= space) {
      if (character === newline && depth === 0) break;
      continue;
    }
    switch (character) {
      case hash: {
        if (depth === 0) {
          line.end = end;
          return at;
        }
        const comment = { start: at, end: endOfLine(text, at) };
        line.comments ??= [];
        line.comments.push(comment);
        at = comment.end;
        continue;
      }
      case backslash:
        at += text.charCodeAt(at + 1) === carriageReturn ? 2 : 1;
        if (text.charCodeAt(at) !== newline) return lost;
        continue;
      case singleQuote:
      case doubleQuote:
        at = endOfString(text, at, 0) - 1;
        break;
      case openParen:
      case openBracket:
      case openBrace:
        depth++;
        break;
      case closeParen:
      case closeBracket:
      case closeBrace:
        if (--depth < 0) return lost;
        break;
      case colon:
        if (depth === 0 && line.colon < 0 && text.charCodeAt(at + 1) !== equals) line.colon = at;
        break;
      case semicolon:
        line.hasSemicolon = true;
        break;
      case equals:
        if (depth === 0 && isAssignment(text, at)) line.equals = at;
        break;
    }
    end = at + 1;
  }
  line.end = end;
  return depth === 0 ? at : lost;
}

function isAssignment(text: string, at: number): boolean {
  return text.charCodeAt(at + 1) !== equals && !beforeOtherEquals.has(text.charCodeAt(at - 1));
}

/** The index after the string whose first quote is at `start`. */
function endOfString(text: string, start: number, formatDepth: number): number {
  const quote = text.charCodeAt(start);
  const isTriple = (at: number): boolean => text.charCodeAt(at + 1) === quote && text.charCodeAt(at + 2) === quote;
  const long = isTriple(start);
  formatPrefix.lastIndex = start;
  const format = text.charCodeAt(start - 1) > equals && formatPrefix.test(text);
  for (let at = start + (long ? 3 : 1); at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === quote) {
      if (!long) return at + 1;
      if (isTriple(at)) return at + 3;
    } else if (character === backslash) {
      const escaped = text.charCodeAt(at + 1);
      if (escaped === carriageReturn) at += 2;
      else if (escaped !== openBrace) at++;
    } else if (character === newline) {
      if (!long) return lost;
    } else if (character === openBrace && format) {
      at = text.charCodeAt(at + 1) === openBrace ? at + 1 : endOfField(text, at + 1, formatDepth + 1) - 1;
    }
  }
  return lost;
}

/** The index after a `{field:format}` of an f-string or t-string. Its code may use any quotes. */
function endOfField(text: string, from: number, formatDepth: number): number {
  if (formatDepth > maxFormatDepth) return lost;
  let depth = 0;
  let inFormat = false;
  for (let at = from; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === closeBrace && depth === 0) return at + 1;
    if (inFormat) {
      if (character === openBrace) at = endOfField(text, at + 1, formatDepth + 1) - 1;
    } else if (character === singleQuote || character === doubleQuote) at = endOfString(text, at, formatDepth) - 1;
    else if (character === openParen || character === openBracket || character === openBrace) depth++;
    else if (character === closeParen || character === closeBracket || character === closeBrace) depth--;
    else if (character === colon && depth === 0) inFormat = true;
    else if (character === hash) at = endOfLine(text, at);
  }
  return lost;
}
