import type { Span } from "../../../src/core/text/blank.ts";
import type { BodySkipper } from "./body-skipper.ts";
import type { KeywordFinder } from "./keywords.ts";
import { type Kind, Tokens } from "./tokens.ts";

/** A preprocessor line, with its continuations and without its line end. */
export interface Directive extends Span {
  /** As `define`. Empty for a lone `#`. */
  name: string;
  nameEnd: number;
  /** The index of the first token after it. */
  next: number;
}

export const quoted = /"[^"\\\n]*(?:\\(?:\r\n|.)[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/sy;
const rawOpening = /"([^\s()\\"]{0,16})\(/y;
const number = /(?:[eEpP][-+]|'\w|[\w.])+/y;
const directiveName = /#[ \t]*(\w*)/y;
const directiveStop = /[\n"'/]/g;

const isWordCode = codeTable(/[\w$]/);

/** For each ASCII code, 1 if its character matches. */
export function codeTable(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}

/** Splits a text into code tokens and directives. Comments are left out, and so is what `bodies` passes over. */
export function tokenize(
  text: string,
  keywordAt: KeywordFinder,
  bodies?: BodySkipper,
): { tokens: Tokens; directives: Directive[] } {
  const tokens = new Tokens(text);
  const directives: Directive[] = [];
  let atLineStart = true;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code <= 32 || code === 0x5c) {
      if (code === 10) atLineStart = true;
      at++;
      continue;
    }
    let end = at + 1;
    let kind: Kind | undefined;
    if (code >= 0x30 && code <= 0x39) {
      kind = "number";
      end = matchEnd(number, text, at);
    } else if (isWord(code)) {
      while (end < text.length && isWord(text.charCodeAt(end))) end++;
      const literalEnd = prefixedLiteralEnd(text, at, end);
      kind = literalEnd ? "string" : keywordAt(text, at, end);
      end = literalEnd || end;
    } else if (code === 0x2f && commentEnd(text, at) > at) {
      at = commentEnd(text, at);
      continue;
    } else if (code === 0x22 || code === 0x27) {
      end = matchEnd(quoted, text, at) || lineEnd(text, at);
      kind = text.charCodeAt(end - 1) === code && end > at + 1 ? "string" : "stray";
    } else if (code === 0x23 && atLineStart) {
      const directive = readDirective(text, at, tokens.length);
      directives.push(directive);
      at = directive.end;
      continue;
    } else {
      kind = punctuationAt(text, at);
      end = at + kind.length;
    }
    tokens.add(kind, at, end);
    atLineStart = false;
    at = kind === "{" && bodies ? bodies.resumeAfter(tokens) : end;
  }
  return { tokens, directives };
}

function isWord(code: number): boolean {
  return code > 127 || isWordCode[code] === 1;
}

function punctuationAt(text: string, at: number): Kind {
  const char = text.charAt(at);
  if (char === ":" && text[at + 1] === ":") return "::";
  if (char === "-" && text[at + 1] === ">") return "->";
  if (char === "." && text.startsWith("...", at)) return "...";
  return char as Kind;
}

/** Where a sticky pattern's match ends, or 0. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function endOf(text: string, closer: string, from: number): number {
  const found = text.indexOf(closer, from);
  return found < 0 ? text.length : found + closer.length;
}

/** The end of a literal such as `L"a"` or `R"(a)"` that starts with this word, or 0. */
function prefixedLiteralEnd(text: string, start: number, end: number): number {
  const next = text.charCodeAt(end);
  if ((next !== 0x22 && next !== 0x27) || !/^(?:u8|[uUL])?R?$/.test(text.slice(start, end))) return 0;
  rawOpening.lastIndex = end;
  const raw = text[end - 1] === "R" ? rawOpening.exec(text) : null;
  return raw ? endOf(text, `)${raw[1]}"`, end) : matchEnd(quoted, text, end);
}

function isContinued(text: string, lineFeed: number): boolean {
  return text[lineFeed - (text[lineFeed - 1] === "\r" ? 2 : 1)] === "\\";
}

/** The first line feed that no backslash escapes. */
function lineEnd(text: string, from: number): number {
  let end = text.indexOf("\n", from);
  while (end >= 0 && isContinued(text, end)) end = text.indexOf("\n", end + 1);
  return end < 0 ? text.length : end;
}

/** The end of the comment that starts at this slash; the slash's own index if none does. */
export function commentEnd(text: string, slash: number): number {
  const next = text[slash + 1];
  if (next === "*") return endOf(text, "*/", slash + 2);
  return next === "/" ? lineEnd(text, slash) : slash;
}

/** The end of the literal that starts at this quote. In a directive, an open one runs to the line's end. */
export function quoteEnd(text: string, quote: number): number {
  return matchEnd(quoted, text, quote) || lineEnd(text, quote);
}

function readDirective(text: string, start: number, next: number): Directive {
  directiveName.lastIndex = start;
  const name = directiveName.exec(text)?.[1] ?? "";
  const nameEnd = directiveName.lastIndex;
  for (let at = nameEnd; ; ) {
    const stop = matchEnd(directiveStop, text, at) - 1;
    if (stop < 0) return { start, end: text.length, name, nameEnd, next };
    const char = text[stop];
    if (char === "\n" && !isContinued(text, stop)) return { start, end: stop, name, nameEnd, next };
    if (char === "/") at = Math.max(commentEnd(text, stop), stop + 1);
    else at = char === "\n" ? stop + 1 : quoteEnd(text, stop);
  }
}
