import type { Span } from "../../../src/core/text/blank.ts";
import type { Edits } from "./edits.ts";
import { commentEnd, type Directive, matchEnd, quoteEnd } from "./tokenize.ts";

/** The grammars read conditions of integers and plain calls, but no `?:`, `::` or header name. */
const unreadableCondition = /["?:]|\(\s*<|\b(?:and|or|not)\b/;
const macroHead = /[ \t]+[^\s(/\\]+(?:\([^)\n]*\))?/y;

/** Rewrites what the grammars misread in a directive. */
export function mendDirective(text: string, directive: Directive, edits: Edits): void {
  const { name, nameEnd } = directive;
  if (name === "" || /^\d/.test(name)) {
    edits.blank(directive);
    return;
  }
  const { codeEnd, comments } = readRest(text, directive, edits);
  if (name === "if" || name === "elif") {
    const condition = text.slice(nameEnd, codeEnd);
    if (comments.length === 0 && unreadableCondition.test(condition))
      edits.blank({ start: nameEnd, end: codeEnd }, " 1");
  } else if (name === "else" || name === "endif") {
    if (codeEnd > nameEnd) edits.blank({ start: nameEnd, end: codeEnd });
  } else if (name === "ifdef" || name === "ifndef") {
    const start = matchEnd(macroHead, text, nameEnd);
    if (start > 0 && start < codeEnd) edits.blank({ start, end: codeEnd });
  } else {
    mendValue(text, directive, codeEnd, comments, edits);
  }
}

/** A value is one token to the grammars. It ends at any `/*`, and a slash in it takes the next character along. */
function mendValue(text: string, directive: Directive, codeEnd: number, comments: Span[], edits: Edits): void {
  for (const { start, end } of comments) {
    const continued = text.slice(start, end).replace(/[^\n]/g, " ").replaceAll(" \n", "\\\n");
    edits.overwrite(start, continued.replace(/(?<!\\)\n/g, " "));
  }
  const tail = text.slice(codeEnd, directive.end);
  if (text[codeEnd - 1] === "/" && tail === "") edits.overwrite(codeEnd - 1, "%");
  if (tail === "" || tail === "\r" || directive.end === text.length) return;
  const isEmpty =
    directive.name === "define"
      ? matchEnd(macroHead, text, directive.nameEnd) >= codeEnd
      : codeEnd === directive.nameEnd || directive.name === "include";
  // Unless a value takes it in, a last space makes the grammars miss the line end.
  if (isEmpty && /[ \t]\r?$/.test(tail)) {
    const start = codeEnd + tail.trimEnd().length;
    edits.overwrite(start, "\n".padEnd(directive.end + 1 - start));
  }
}

/** Finds where a directive's code ends, and the comments before that. Disarms any `/*` that opens no comment. */
export function readRest(
  text: string,
  { nameEnd, end }: Pick<Directive, "nameEnd" | "end">,
  edits?: Edits,
): { codeEnd: number; comments: Span[] } {
  const rest = text.slice(nameEnd, end);
  if (!rest.includes("/")) return { codeEnd: nameEnd + rest.trimEnd().length, comments: [] };
  const comments: Span[] = [];
  let codeEnd = nameEnd;
  for (let at = nameEnd; at < end; ) {
    const char = text.charAt(at);
    const isComment = char === "/" && commentEnd(text, at) > at;
    let next = at + 1;
    if (isComment) next = commentEnd(text, at);
    else if (char === '"' || char === "'") next = quoteEnd(text, at);
    if (isComment && text[at + 1] === "*") comments.push({ start: at, end: next });
    else if (edits && next > at + 1) disarm(text, { start: at + 1, end: next }, edits);
    if (!isComment && char > " ") codeEnd = next;
    at = next;
  }
  return { codeEnd, comments: comments.filter(({ start }) => start < codeEnd) };
}

function disarm(text: string, { start, end }: Span, edits: Edits): void {
  for (const { index } of text.slice(start, end).matchAll(/\/\*/g)) edits.overwrite(start + index + 1, "_");
}
