import type { Cut } from "../../src/core/facts/shorten.ts";
import { unquoteName } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const listedLevels = 2;

function stringEnd(text: string, start: number): number {
  for (let at = start + 1; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') return at;
  }
  return -1;
}

/** The insides of arrays, and of objects below the listed levels. */
function skim(text: string): Cut[] | undefined {
  const cuts: Cut[] = [];
  const closers: string[] = [];
  let open: { start: number; depth: number } | undefined;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') at = stringEnd(text, at);
    else if (char === "/" && text[at + 1] === "/") at = text.indexOf("\n", at);
    else if (char === "/" && text[at + 1] === "*") at = text.indexOf("*/", at + 2) + 1 || -1;
    else if (char === "[" || char === "{") {
      if (char === "[" || closers.length >= listedLevels) open ??= { start: at + 1, depth: closers.length };
      closers.push(char === "[" ? "]" : "}");
    } else if (char === "]" || char === "}") {
      if (closers.pop() !== char) return undefined;
      if (open?.depth !== closers.length) continue;
      cuts.push({ start: open.start, end: at });
      open = undefined;
    }
    if (at < 0) return undefined;
  }
  return cuts;
}

export const hooks: LanguageHooks = { skim, refine: unquoteName };
