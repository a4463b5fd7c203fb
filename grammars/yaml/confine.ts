import type { Node, Tree } from "web-tree-sitter";
import { faultsOf } from "../../src/core/syntax/faults.ts";
import { blank } from "../../src/core/text/blank.ts";

/** The grammar reads a run of the first and then the second as an error that costs nothing else. */
const [faultMark, resumeMark] = ["\x01", "\x02"];
const openers = new Set(["[", "{", '"', "'"]);

/** The parser stops at its first error. This marks the text that caused it, and takes out the lines that hang on it. */
export function confine(text: string, tree: Tree): string {
  const fault = faultsOf(tree).find((node) => text[node.startIndex] !== faultMark);
  if (!fault) return text;
  const start = earlierCause(text, causeOf(text, fault));
  const lineStart = startOfLine(text, start);
  const length = matchAt(text, start, /.*/y).length;
  if (text.slice(lineStart, start + length).includes(faultMark)) {
    // The parser stopped at a mark again, so that missed the cause. All goes up to the next top-level key.
    const rest = matchAt(text, start + length, /(?:\r?\n(?![\w"']|---).*)*/y);
    return blank(text, [{ start: start + length, end: start + length + rest.length }]);
  }
  const end = start + length + matchAt(text, start + length, hangingLines(text, lineStart)).length;
  // The two marks need two places. A line of one character has only the first.
  const from = length < 2 && start > lineStart ? start - 1 : start;
  const marks =
    faultMark + resumeMark.padStart(start + length - from - 1, faultMark).slice(0, start + length - from - 1);
  return text.slice(0, from) + marks + blank(text, [{ start, end }]).slice(from + marks.length);
}

function matchAt(text: string, index: number, sticky: RegExp): string {
  sticky.lastIndex = index;
  return sticky.exec(text)?.[0] ?? "";
}

function startOfLine(text: string, index: number): number {
  return index > 0 ? text.lastIndexOf("\n", index - 1) + 1 : 0;
}

function indentAt(text: string, lineStart: number): string {
  return matchAt(text, lineStart, /[ \t]*/y);
}

function causeOf(text: string, fault: Node): number {
  const parts = fault.children.filter(({ isError, isExtra }) => !isError && !isExtra);
  const opener = parts.find(({ type }) => openers.has(type));
  if (opener) return opener.startIndex;
  const last = parts.at(-1);
  const stop = last?.endIndex ?? fault.startIndex;
  const next = Math.min(stop + matchAt(text, stop, /(?:\s|#.*)*/y).length, text.trimEnd().length - 1);
  const lineStart = startOfLine(text, next);
  let value: Node | null | undefined = last;
  while (value && value.type !== "flow_node") value = value.lastNamedChild;
  if (!value) return next;
  const runsOn = value.startIndex < lineStart && stop > lineStart;
  // A key that lacks its colon was read as a value, perhaps together with the next key.
  const startsLine = text.slice(startOfLine(text, value.startIndex), value.startIndex).trim() === "";
  if (startsLine && (runsOn || value === last)) return value.startIndex;
  // A key that is indented too far was read as more of the value above it.
  return runsOn ? lineStart + indentAt(text, lineStart).length : next;
}

/** A wrong indentation shows only later: in the same line for a tab, and lines below for a document's first key. */
function earlierCause(text: string, cause: number): number {
  const lineStart = startOfLine(text, cause);
  const indent = indentAt(text, lineStart);
  if (indent.includes("\t")) return lineStart + indent.length;
  const document = text.lastIndexOf("\n---", lineStart - 2) + 1;
  const first = /^(?!---)( *)[^\s#%]/m.exec(text.slice(document, lineStart));
  const length = first?.[1]?.length ?? 0;
  const start = document + (first?.index ?? 0) + length;
  return length > indent.length && text[start] !== faultMark ? start : cause;
}

/** Matches the lines that cannot stay without a bad one: its children and, if it is wrongly indented, its siblings. */
function hangingLines(text: string, lineStart: number): RegExp {
  // The marks of a merge conflict have no children, unless one has taken their parent's place.
  const conflict = matchAt(text, lineStart, /[<=>|]{7}.*\r?\n/y);
  if (conflict && isLevel(text, lineStart, indentAt(text, lineStart + conflict.length).length)) return /(?:)/y;
  const width = indentAt(text, lineStart).replaceAll("\t", "").length;
  const least = isLevel(text, lineStart, width) ? width + 1 : width;
  return new RegExp(`(?:\\r?\\n(?: {${least}}.*|\\t.*|[ \\t]*(?:#.*)?$))*`, "my");
}

/** Whether the lines above leave a place for a key that is indented so far. */
function isLevel(text: string, lineStart: number, width: number): boolean {
  for (let end = lineStart - 1, isNearest = true; width > 0 && end > 0; ) {
    const start = startOfLine(text, end);
    const [, indent = "", dashes = "", rest = ""] = /^( *)((?:- +)*)([^#\s].*)?/.exec(text.slice(start, end)) ?? [];
    end = start - 1;
    if ((!dashes && !rest) || rest.startsWith(faultMark)) continue;
    if (indent.length === width || indent.length + dashes.length === width) return true;
    if (indent.length < width) return isNearest && rest.trimEnd().endsWith(":");
    isNearest = false;
  }
  return width === 0;
}
