// The tools that list and read definitions.
import * as v from "valibot";
import { LoraxError } from "../../../core/errors.ts";
import type { SymbolPage } from "../../index/model.ts";
import { optional, typesField, wholeNumber } from "../../protocol/fields.ts";
import type { ParseResult, ScanResult } from "../../protocol/results.ts";
import { segmentSummary, symbolLine } from "../text/file-lines.ts";
import { gapNotes } from "../text/gap-notes.ts";
import { clip, note, pageFields, renderPage, windowOf } from "../text/page.ts";
import { printable, unpainted } from "../text/paint.ts";
import { defineTool } from "./tool.ts";

const place = (symbol: SymbolPage["symbols"][number]): string => symbolLine(symbol, unpainted);

export const outline = defineTool({
  title: "Outline",
  description:
    "List the definitions (functions, classes, methods, types, constants) in a file or folder, with line ranges and " +
    "signatures. Use it to learn what code holds without reading it.",
  input: v.object({
    path: v.pipe(v.string(), v.nonEmpty(), v.description("A file or folder; . is the project.")),
    types: typesField,
    topLevel: optional(v.boolean(), "Leave out methods and other nested definitions."),
    detail: optional(v.boolean(), "Add the first sentence of each doc, and fields, enum members and tests."),
    ...pageFields("definitions", 200),
  }),
  async run({ path, types, topLevel, detail, ...page }, ask) {
    const context = { includeContent: false, filters: types, detail, scopeFilter: topLevel ? "top-level" : undefined };
    const scanned = await ask<ScanResult>("scan", { paths: [path], context });
    const notes = gapNotes(scanned, path);
    const all = (scanned.files as ParseResult[]).flatMap(({ file, segments }) =>
      segments.map((segment) => ({ file, segment })),
    );
    const lines = renderPage(windowOf(all, page), "definitions", ({ file, segment }, previous) => {
      return `${file === previous?.file ? "" : `${printable(file)}\n`}  ${segmentSummary(segment, unpainted)}`;
    });
    return [...lines, ...notes];
  },
});

const maxLineLength = 2000;

export const readDefinition = defineTool({
  title: "Read a definition",
  description:
    "Show the source of one function, class or other definition, with line numbers. Use it in place of reading a whole " +
    "file. If several have the name, it shows the best and lists the others.",
  input: v.object({
    name: v.pipe(v.string(), v.nonEmpty(), v.description("Its whole name, or Class.method.")),
    path: optional(v.string(), "The file or folder that holds it. Default: the whole project."),
    line: optional(wholeNumber(1), "Any line within it, to choose among several of one name."),
    ...pageFields("lines", 300),
  }),
  async run({ name, path, line, ...page }, ask) {
    const paths = path ? [path] : undefined;
    const found = await ask<SymbolPage>("symbols", { name, paths, exact: true, limit: 1000 });
    const { symbols } = found;
    const notes = gapNotes(found, path);
    const chosen = symbols.find(
      ({ startLine, endLine }) => line === undefined || (startLine <= line && line <= endLine),
    );
    if (!chosen) {
      const near = symbols.length > 0 ? symbols : (await ask<SymbolPage>("symbols", { name, paths })).symbols;
      const hint = [...note("Nearest", near.map(place)), ...notes].join("\n") || undefined;
      throw new LoraxError("NotFound", `No definition of ${name}${line ? ` at line ${line}` : ""}`, { hint });
    }
    const { file, type, startLine } = chosen;
    const { segments } = await ask<ParseResult>("parse", { file, context: { filters: [type] } });
    const content = segments.find(
      (segment) => segment.startLine === startLine && segment.name === chosen.name,
    )?.content;
    if (content === undefined) throw new LoraxError("Busy", `${file} has just changed`, { hint: "Ask again." });
    const numbered = content
      .split(/\r\n?|\n/)
      .map((text, index) => `${startLine + index}\t${clip(text, maxLineLength)}`);
    return [
      place({ ...chosen, signature: undefined }),
      ...renderPage(windowOf(numbered, page), "lines", (text) => text),
      ...note("Others of this name", symbols.filter((other) => other !== chosen).map(place)),
      ...notes,
    ];
  },
});
