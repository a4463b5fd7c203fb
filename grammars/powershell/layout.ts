import type { Span } from "../../src/core/text/blank.ts";
import { LandmarkPass } from "./landmarks.ts";

export interface Bracket {
  mark: string;
  index: number;
}

/** How the brackets and quotes of a piece of script pair up. */
export interface Layout {
  /** The text with spaces over its comments and underscores over its strings, line ends included. */
  code: string;
  /** The brackets outside strings and comments. */
  brackets: Bracket[];
  /** The outermost strings and comments, in order. */
  opaque: Span[];
  /** Where a string or comment opens that never closes. */
  unclosed: number | undefined;
  /** How many more brackets open than close. */
  surplus: number;
  /** How many strings and brackets do not pair up. */
  faults: number;
}

export function layoutOf(text: string): Layout {
  const brackets: Bracket[] = [];
  const opaque: Span[] = [];
  let unclosed: number | undefined;
  new LandmarkPass(text, (landmark, span) => {
    if (landmark.length === 1) brackets.push({ mark: landmark, index: span.start });
    if (landmark !== "string" && landmark !== "comment" && landmark !== "unclosed") return;
    while ((brackets.at(-1)?.index ?? -1) > span.start) brackets.pop();
    while ((opaque.at(-1)?.start ?? -1) >= span.start) opaque.pop();
    opaque.push(span);
    if (landmark === "unclosed") unclosed = span.start;
  }).run();
  let code = "";
  for (const { start, end } of opaque) {
    code += text.slice(code.length, start) + (/[#<]/.test(text.charAt(start)) ? " " : "_").repeat(end - start);
  }
  code += text.slice(code.length);
  const count = (wanted: string): number => brackets.filter(({ mark }) => mark === wanted).length;
  const braces = count("{") - count("}");
  const parentheses = count("(") - count(")");
  const faults = Math.abs(braces) + Math.abs(parentheses) + (unclosed === undefined ? 0 : 1);
  return { code, brackets, opaque, unclosed, surplus: Math.max(braces, 0) + Math.max(parentheses, 0), faults };
}
