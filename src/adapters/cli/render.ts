// A file's result as lines for people. Each line that names a place starts with `path:line`.
import type { Diagnostic, Segment } from "../../core/model.ts";
import type { FileResult, ParseResult, QueryResult, TreeResult } from "../../services/protocol/results.ts";
import { type Paint, printable } from "./style.ts";

const maxTextLength = 160;

export function renderResult(result: FileResult, paint: Paint): string {
  if ("segments" in result) return renderSegments(result, paint);
  if ("queryResults" in result) return renderCaptures(result, paint);
  if ("nodes" in result) return renderTree(result, paint);
  return renderDiagnostics(result.file, result.diagnostics, paint);
}

function renderSegments({ file, segments }: ParseResult, paint: Paint): string {
  const path = paint("magenta", file);
  const width = String(segments.at(-1)?.startLine).length;
  const open: Segment[] = [];
  let text = "";
  for (const segment of segments) {
    const { type, name, parent, startLine, endLine } = segment;
    while (open.length > 0 && !holds(open.at(-1) as Segment, segment)) open.pop();
    const indent = " ".repeat(width - String(startLine).length + 2 * open.length);
    const owner = parent !== undefined && open.length === 0 ? ` ${paint("dim", `in ${parent}`)}` : "";
    const extent = endLine > startLine ? ` ${paint("dim", `(to ${endLine})`)}` : "";
    text += `${path}:${paint("green", startLine)}: ${indent}${paint("cyan", type)} ${paint("bold", name)}${owner}${extent}\n`;
    open.push(segment);
  }
  return text;
}

function holds(outer: Segment, inner: Segment): boolean {
  return outer.name === inner.parent && inner.endLine <= outer.endLine;
}

function renderCaptures({ file, queryResults }: QueryResult, paint: Paint): string {
  const lines = queryResults.map(({ name, text = "", startPosition: { row, column }, parent }) => {
    const holder = parent === undefined ? "" : ` ${paint("dim", `in ${parent}`)}`;
    return `${place(file, row + 1, column + 1, paint)} ${paint("cyan", `@${name}`)} ${paint("bold", firstLine(text))}${holder}\n`;
  });
  return lines.join("");
}

function renderTree({ file, nodes }: TreeResult, paint: Paint): string {
  const lines = nodes.map(({ type, depth, field, named, missing, text, startPosition: from, endPosition: to }) => {
    const label = `${missing ? "MISSING " : ""}${named ? type : JSON.stringify(type)}`;
    return [
      "  ".repeat(Math.min(depth, 100)),
      field ? `${field}: ` : "",
      paint(missing || type === "ERROR" ? "red" : "cyan", label),
      ` ${paint("dim", `${from.row + 1}:${from.column + 1}-${to.row + 1}:${to.column + 1}`)}`,
      named && text ? ` ${paint("green", JSON.stringify(firstLine(text)))}` : "",
      "\n",
    ].join("");
  });
  return `${paint("magenta", file)}\n${lines.join("")}`;
}

export function renderDiagnostics(file: string, diagnostics: Diagnostic[], paint: Paint): string {
  const lines = diagnostics.map(({ line, column, message, suggestions = [] }) => {
    const advice = suggestions.length > 0 ? ` (try ${suggestions.join(", ")})` : "";
    return `${place(file, line, column, paint)} ${paint("red", "error")}: ${printable(message + advice)}\n`;
  });
  return lines.join("");
}

function place(file: string, line: number, column: number, paint: Paint): string {
  return `${paint("magenta", file)}:${paint("green", line)}:${column}:`;
}

function firstLine(text: string): string {
  const [line = ""] = text.slice(0, maxTextLength).split(/[\r\n]/, 1);
  return line.length < text.length ? `${line}...` : line;
}
