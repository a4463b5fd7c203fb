import type { Node, Tree } from "web-tree-sitter";
import { faultsOf } from "../../src/core/syntax/faults.ts";
import { blank } from "../../src/core/text/blank.ts";

/** The grammar reads a run of the first and then the second as an error that costs nothing else. */
const [faultMark, resumeMark] = ["\x01", "\x02"];
const closers = new Map([
  ["[", "]"],
  ["{", "}"],
  ['"', '"'],
  ["'", "'"],
]);

/** The parser stops at its first error. This marks the text that caused it, and takes out the lines that hang on it. */
export function confine(text: string, tree: Tree): string {
  const fault = faultsOf(tree).find((node) => text[node.startIndex] !== faultMark);
  if (!fault) return text;
  const { start, takesSiblings } = causeOf(fault, text);
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  const length = /.*/y.exec(text.slice(start))?.[0].length ?? 0;
  const indent = /^[ \t]*/.exec(text.slice(lineStart, start))?.[0] ?? "";
  const deeper = takesSiblings && indent !== "" ? "" : "[ \\t]";
  const hanging = new RegExp(`(?:\\r?\\n(?:${indent}${deeper}.*|[ \\t]*(?:#.*)?$))*`, "my");
  hanging.lastIndex = start + length;
  const end = start + length + (hanging.exec(text)?.[0].length ?? 0);
  // The two marks need two places. A last line has room after it, and another before the sign that is wrong.
  const from = length < 2 && start > lineStart ? start - 1 : start;
  const marks = faultMark.repeat(Math.max(1, start + length - from - 1)) + resumeMark;
  return text.slice(0, from) + marks + blank(text, [{ start, end }]).slice(from + marks.length);
}

function causeOf(fault: Node, text: string): { start: number; takesSiblings: boolean } {
  const parts = fault.children.filter(({ isError, isExtra }) => !isError && !isExtra);
  const opener = parts.find(({ type }) => closers.has(type));
  if (opener) return { start: opener.startIndex, takesSiblings: false };
  const last = parts.at(-1);
  const stop = last?.endIndex ?? fault.startIndex;
  const startsLine = (index: number): boolean => text.slice(text.lastIndexOf("\n", index - 1) + 1, index).trim() === "";
  // A key that lacks its colon.
  if (last?.type === "flow_node" && startsLine(last.startIndex))
    return { start: last.startIndex, takesSiblings: false };
  const next = /(?:\s|#.*)*/y;
  next.lastIndex = stop;
  const start = Math.min(stop + (next.exec(text)?.[0].length ?? 0), text.trimEnd().length - 1);
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  // A key that is indented too far was read as more of the value above it.
  if (last?.type === "flow_node" && last.startIndex < lineStart && stop > lineStart) {
    return { start: lineStart + text.slice(lineStart).search(/\S/), takesSiblings: true };
  }
  return { start, takesSiblings: startsLine(start) };
}
