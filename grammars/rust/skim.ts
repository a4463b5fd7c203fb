import type { Cut } from "../../src/core/facts/shorten.ts";
import { commentEnd, literal } from "./mask.ts";

const itemKeyword = /\b(?:fn|struct|enum|union|trait|impl|mod|const|static|type|macro_rules|extern)\b/;
const token = new RegExp(
  String.raw`[()[\]{}]|//.*(?:\s+//.*){0,500}|/\*|${literal.source}|'static|${itemKeyword.source}`,
  "gu",
);
const insideType = /\s*[>,]/y;

interface Bracket {
  start: number;
  mayHoldItem: boolean;
}

function codeBefore(text: string, index: number): string {
  let at = index - 1;
  while (text.charCodeAt(at) <= 32) at--;
  return text.charAt(at);
}

/** Whether braces may be part of a type, as in `Array<{ N }>` or `type_of! { x }`, and so of an item's name. */
function mayBeInType(text: string, start: number, end: number): boolean {
  insideType.lastIndex = end;
  return codeBefore(text, start) === "!" || insideType.test(text);
}

/** Cuts what is between braces that hold no item's keyword, and the line comments between items. */
export function skim(text: string): Cut[] | undefined {
  const cuts: Cut[] = [];
  const open: Bracket[] = [];
  const isAmongItems = (): boolean => text[open.at(-1)?.start ?? -1] === "{" || open.length === 0;
  token.lastIndex = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { index } = match;
    const char = text.charAt(index);
    if ("([{".includes(char)) {
      open.push({ start: index, mayHoldItem: false });
    } else if (")]}".includes(char)) {
      const closed = open.pop();
      if (!closed || "([{".indexOf(text.charAt(closed.start)) !== ")]}".indexOf(char)) return undefined;
      const outer = open.at(-1);
      if (outer) outer.mayHoldItem ||= closed.mayHoldItem;
      if (char !== "}" || closed.mayHoldItem || !isAmongItems() || mayBeInType(text, closed.start, index + 1)) continue;
      while ((cuts.at(-1)?.start ?? -1) > closed.start) cuts.pop();
      cuts.push({ start: closed.start + 1, end: index });
    } else if (match[0] === "/*") {
      token.lastIndex = commentEnd(text, index);
    } else if (char === "/") {
      if (isAmongItems() && ";{}".includes(codeBefore(text, index))) cuts.push({ start: index, end: token.lastIndex });
    } else if (!/["']/.test(match[0])) {
      const inner = open.at(-1);
      if (inner) inner.mayHoldItem = true;
    }
  }
  return open.length === 0 ? cuts : undefined;
}
