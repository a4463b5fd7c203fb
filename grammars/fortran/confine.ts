import { invalidChar } from "../../src/core/language/hook-kit/close-braces.ts";
import { overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import type { Span } from "../../src/core/text/blank.ts";
import { blockMarkOf } from "./blocks.ts";
import { mask } from "./mask.ts";

const constructs = new Set(["if", "do", "select", "block", "associate"]);
const divider = /^(?:else|case|(?:type|class) ?(?:is|default))\b(?! ?=)/i;

function isUnfinished(statement: string): boolean {
  const isOpen = statement.split("(").length !== statement.split(")").length;
  return isOpen || /(?:[=,+%-]|::|\.(?:and|or)\.)$/i.test(statement.slice(-5));
}

/** The unfinished statements, and those of each construct that its procedure ends without closing. */
function strayStatements(code: string): Span[] {
  const stray: Span[] = [];
  const open: { keyword: string; parts: Span[] }[] = [];
  const giveUp = (from: number): void => {
    for (const part of open.splice(from).flatMap(({ parts }) => parts)) stray.push(part);
  };
  const joined = code.replace(/&\s*&?/g, (joint) => " ".repeat(joint.length));
  for (const { 0: line, index: start } of joined.matchAll(/[^\s;][^\n;]*/g)) {
    const statement = line.trimEnd();
    const span = { start, end: start + statement.length };
    const mark = blockMarkOf(statement);
    if (mark?.opens && constructs.has(mark.keyword)) {
      open.push({ keyword: mark.keyword, parts: [span] });
    } else if (mark?.opens === false && constructs.has(mark.keyword)) {
      const depth = open.slice(-2).findLastIndex(({ keyword }) => keyword === mark.keyword);
      if (depth === 0 && open.length > 1) giveUp(-1);
      if (depth >= 0) open.pop();
    } else if (mark?.opens === false && mark.keyword !== "interface" && mark.keyword !== "type") {
      giveUp(0);
    } else if (divider.test(statement)) open.at(-1)?.parts.push(span);
    else if (!mark && isUnfinished(statement)) stray.push(span);
  }
  return stray;
}

/** Turns what is half typed into a plain error, so that it does not take in the `end` of its procedure. */
export function confine(text: string): string {
  const stray = strayStatements(mask(text));
  return overwrite(
    text,
    stray.map(({ start, end }) => ({ start, text: invalidChar.repeat(end - start) })),
  );
}
