import type { Span } from "../../src/core/text/blank.ts";

export interface Masked {
  /** The text with comments and directives as spaces, and each literal as quotes. No offset moves. */
  code: string;
  directives: Span[];
}

/** A string or a character. A string that is left open matches too, so that nothing is scanned twice. */
export const literal =
  /(?<quotes>"{3,})[\s\S]*?(?:\k<quotes>|$)|@\$?"[^"]*(?:""[^"]*)*"?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'(?:[^'\\\n]|\\.\w{0,8})'/;
const notCode = new RegExp(String.raw`(#.*)|//.*|/\*[\s\S]*?(?:\*/|$)|${literal.source}`, "g");

/** Sets a file's code apart from its comments, literals and directives. */
export function mask(text: string): Masked {
  const directives: Span[] = [];
  const code = text.replace(notCode, (match: string, directive: string | undefined, _quotes: string, start: number) => {
    if (directive) directives.push({ start, end: start + match.length });
    return (directive || match.startsWith("/") ? " " : '"').repeat(match.length);
  });
  return { code, directives };
}
