// A file's result as lines for people. Each line that names a place starts with `path:line`.
import type { Segment } from "../../../core/model.ts";
import type { CheckResult, ParseResult, QueryResult, TreeResult } from "../../protocol/results.ts";
import { excerpt } from "./page.ts";
import { inCell, inside, type Paint, place } from "./paint.ts";

const maxTextLength = 160;

export function segmentLines({ file, segments }: ParseResult, paint: Paint): string[] {
  const path = paint("magenta", file);
  const width = String(segments.at(-1)?.startLine).length;
  const open: Segment[] = [];
  return segments.map((segment) => {
    const { type, name, parent, startLine, endLine } = segment;
    while (open.length > 0 && !holds(open.at(-1) as Segment, segment)) open.pop();
    const indent = " ".repeat(width - String(startLine).length + 2 * open.length);
    const owner = inside(open.length === 0 ? parent : undefined, paint);
    const extent = endLine > startLine ? ` ${paint("dim", `(to ${endLine})`)}` : "";
    open.push(segment);
    return `${path}:${paint("green", startLine)}:${inCell(segment.cell, paint)} ${indent}${paint("cyan", type)} ${paint("bold", name)}${parameterList(segment, paint)}${owner}${extent}${docNote(segment, paint)}`;
  });
}

/** `(path: string, force?)`, for a segment with its detail. */
function parameterList({ parameters }: Pick<Segment, "parameters">, paint: Paint): string {
  const each = parameters?.map(({ name, type, required }) => `${name}${required ? "" : "?"}${type ? `: ${type}` : ""}`);
  return each ? paint("plain", `(${excerpt(each.join(", "), 400)})`) : "";
}

function docNote({ doc }: Segment, paint: Paint): string {
  return doc ? ` ${paint("dim", `- ${summaryOf(doc)}`)}` : "";
}

/** The first sentence of a doc. Comment-based help and C#'s XML say which part that is. */
export function summaryOf(doc: string, length = 120): string {
  const text = doc.slice(0, 4000);
  const marked = /^\s*\.SYNOPSIS\s+|<summary>\s*/im.exec(text) ?? /^\s*\.DESCRIPTION\s+/im.exec(text);
  const rest = text.slice(marked ? marked.index + marked[0].length : 0);
  return excerpt(rest.split(/\n\s*(?:\n|[.@][a-z])|<\/summary>|(?<=\.)\s/i, 1)[0] ?? "", length).trim();
}

function holds(outer: Segment, inner: Segment): boolean {
  return outer.name === inner.parent && inner.endLine <= outer.endLine;
}

/** `3-9 method Shape.area: def area(self)`. */
export function segmentSummary(segment: Segment, paint: Paint): string {
  const { type, qualifiedName, signature, startLine, endLine } = segment;
  const lines = paint("green", endLine > startLine ? `${startLine}-${endLine}` : startLine);
  const header = signature ? `: ${paint("dim", excerpt(signature))}` : "";
  // A `param()` block is no part of the header.
  const parameters = signature?.includes("(") ? "" : parameterList(segment, paint);
  return `${lines}${inCell(segment.cell, paint)} ${paint("cyan", type)} ${paint("bold", excerpt(qualifiedName))}${header}${parameters}${docNote(segment, paint)}`;
}

export function symbolLine(symbol: Segment & { file: string }, paint: Paint): string {
  return `${paint("magenta", symbol.file)}:${segmentSummary(symbol, paint)}`;
}

export function captureLines({ file, queryResults }: QueryResult, paint: Paint): string[] {
  return queryResults.map(({ name, text = "", startPosition: { row, column }, parent, cell }) => {
    const where = place({ file, line: row + 1, column: column + 1, cell }, paint);
    return `${where} ${paint("cyan", `@${name}`)} ${paint("bold", firstLine(text))}${inside(parent, paint)}`;
  });
}

export function nodeLines({ file, nodes }: TreeResult, paint: Paint): string[] {
  const lines = nodes.map(({ type, depth, field, named, missing, text, startPosition: from, endPosition: to }) => {
    const label = `${missing ? "MISSING " : ""}${named ? type : JSON.stringify(type)}`;
    return [
      "  ".repeat(Math.min(depth, 100)),
      field ? `${field}: ` : "",
      paint(missing || type === "ERROR" ? "red" : "cyan", label),
      ` ${paint("dim", `${from.row + 1}:${from.column + 1}-${to.row + 1}:${to.column + 1}`)}`,
      named && text ? ` ${paint("green", JSON.stringify(firstLine(text)))}` : "",
    ].join("");
  });
  return [paint("magenta", file), ...lines];
}

export function diagnosticLines(
  { file, diagnostics }: Pick<CheckResult, "file" | "diagnostics">,
  paint: Paint,
): string[] {
  return diagnostics.map(({ line, column, message, suggestions = [], cell }) => {
    const advice = suggestions.length > 0 ? ` (try ${suggestions.join(", ")})` : "";
    return `${place({ file, line, column, cell }, paint)} ${paint("red", "error")}: ${paint("plain", message + advice)}`;
  });
}

export function firstLine(text: string): string {
  const [line = ""] = text.slice(0, maxTextLength).split(/[\r\n]/, 1);
  return line.length < text.length ? `${line}...` : line;
}
