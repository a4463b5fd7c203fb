import type { Node, Tree } from "web-tree-sitter";
import { overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { faultsOf } from "../../src/core/syntax/faults.ts";
import { blank } from "../../src/core/text/blank.ts";
import { endOfHanging, faultMark, indentAt, type Line, linesAbove, matchAt, startOfLine } from "./layout.ts";

/** The grammar reads a run of fault marks and then this as an error that costs nothing else. */
const resumeMark = "\x02";
const openers = new Set(["[", "{", '"', "'"]);
/** After so many marks under one top-level key, the guesses there count as wrong. */
const maxMarksInEntry = 4;

/** The parser stops at its first error. This marks the text that caused it, and takes out the lines that hang on it. */
export function confine(text: string, tree: Tree): string {
  const fault = firstFault(text, faultsOf(tree));
  if (!fault) return text;
  const cause = earlierCause(text, causeOf(text, fault));
  const lineStart = startOfLine(text, cause);
  // A key stays only if all of its value goes.
  const isValue = /^(?:[\s-]*|[^:]*: +)$/.test(text.slice(lineStart, cause));
  const start = isValue ? cause : lineStart + indentAt(text, lineStart).length;
  const lineEnd = start + matchAt(text, start, /.*/y).length;
  const entry = startOfEntry(text, lineStart);
  const marks = [...text.slice(entry, lineEnd).matchAll(new RegExp(`${faultMark}+`, "g"))].map(
    ({ index }) => entry + index,
  );
  const [first = start] = marks;
  if (marks.length < maxMarksInEntry && (marks.at(-1) ?? -1) < lineStart) {
    return mark(text, start, endOfHanging(text, lineStart));
  }
  // The marks missed the cause. All goes from the first one's line to the next top-level key, or else from the key before.
  const end = lineEnd + matchAt(text, lineEnd, /(?:\r?\n(?![\w"']|---).*)*/y).length;
  const firstLine = startOfLine(text, first);
  const rest = mark(text, firstLine + indentAt(text, firstLine).length, end);
  return rest === text ? mark(text, entry, end) : rest;
}

/** Not counting marks. An error that the parser got over for a while lies inside the one that stopped it. */
function firstFault(text: string, faults: Node[]): Node | undefined {
  const isNew = (node: Node): boolean =>
    node.parent === null || ![faultMark, resumeMark].includes(text[node.endIndex - 1] ?? "");
  const outer = faults.find(isNew);
  const inner = outer?.children.filter((child) => child.hasError && !child.isError);
  return inner?.flatMap((child) => child.descendantsOfType("ERROR")).find(isNew) ?? outer;
}

/** Takes a span out, and puts the marks on its first line. One character has room only for the first. */
function mark(text: string, start: number, end: number): string {
  const length = matchAt(text, start, /.*/y).length;
  const marks = length < 2 ? faultMark.repeat(length) : resumeMark.padStart(length, faultMark);
  return overwrite(blank(text, [{ start, end }]), [{ start, text: marks }]);
}

/** The line of the top-level key that a line belongs to. */
function startOfEntry(text: string, lineStart: number): number {
  let start = lineStart;
  while (start > 0 && !matchAt(text, start, /[\w"']|---/y)) start = startOfLine(text, start - 1);
  return start;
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
  // A quote that was left open ends at the next string's start.
  if (runsOn && openers.has(text[value.startIndex] ?? "")) return value.startIndex;
  // A key that lacks its colon was read as a value, perhaps together with the next key.
  const startsLine = text.slice(startOfLine(text, value.startIndex), value.startIndex).trim() === "";
  if (startsLine && (runsOn || value === last)) return value.startIndex;
  // A key that is indented too far was read as more of the value above it.
  return runsOn ? lineStart + indentAt(text, lineStart).length : next;
}

/** A wrong indentation shows only later: in the same line for a tab, and lines below for the first key of a mapping. */
function earlierCause(text: string, cause: number): number {
  const lineStart = startOfLine(text, cause);
  const indent = indentAt(text, lineStart);
  if (indent.includes("\t")) return lineStart + indent.length;
  const document = text.lastIndexOf("\n---", lineStart - 2) + 1;
  const first = /^(?!---)( *)[^\s#%]/m.exec(text.slice(document, lineStart));
  const length = first?.[1]?.length ?? 0;
  const start = document + (first?.index ?? 0) + length;
  if (length > indent.length && text[start] !== faultMark) return start;
  return cause === lineStart + indent.length ? (oddFirstChild(text, lineStart) ?? cause) : cause;
}

/** The first child of a key, if it stands alone above a line whose indentation a later sibling shares. */
function oddFirstChild(text: string, lineStart: number): number | undefined {
  const width = indentAt(text, lineStart).length;
  const throughSibling = new RegExp(`.*(?:\\r?\\n(?: {${width + 1},}\\S.*| *))*\\r?\\n {${width}}\\S`, "y");
  if (!matchAt(text, lineStart, throughSibling)) return undefined;
  let child: Line | undefined;
  for (const line of linesAbove(text, lineStart)) {
    if (line.width === width) return undefined;
    const isOdd = child && Math.abs(child.width - width) === 1;
    if (child && isOdd && line.code.endsWith(":") && line.width < Math.min(width, child.width)) {
      return child.start + child.width;
    }
    if (child && child.width < width) return undefined;
    child = line;
  }
  return undefined;
}
