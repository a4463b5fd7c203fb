import { closeBraces } from "../../src/core/language/hook-kit/close-braces.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { fragments } from "./fragments.ts";
import { mask } from "./mask.ts";
import { refine } from "./refine.ts";
import { repair } from "./repair.ts";

const freeText = /#[ \t]*(?:region|endregion|warning|error)\b.*/g;

/** The grammar lets a slash or a backslash carry a directive's free text on to the next line, with no error. */
function prepare(text: string): string {
  return text.replace(freeText, (line: string, start: number) => {
    const isDirective = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(0, start - 200), start));
    return isDirective ? line.replace(/[/\\]$|\/(?=\*)/g, "-") : line;
  });
}

function confine(text: string): string {
  return closeBraces(text, mask(text).code);
}

export const hooks: LanguageHooks = { openEnded: /\bnamespace\s/g, fragments, prepare, repair, confine, refine };
