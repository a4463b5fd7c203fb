// The tools that list, find and read definitions.
import * as v from "valibot";
import { LoraxError } from "../../../core/errors.ts";
import type { Segment } from "../../../core/model.ts";
import type { FoundSymbol } from "../../../services/index/model.ts";
import { optional, wholeNumber } from "../../../services/protocol/fields.ts";
import type { ParseResult } from "../../../services/protocol/results.ts";
import { clip, excerpt, note, pageFields, renderPage, syntaxErrorsHeading, windowOf } from "../page.ts";
import { defineTool } from "../tool.ts";

const typesField = optional(v.array(v.string()), "Keep only these kinds, such as function, method, class, struct.");

function qualifiedName({ name, parent }: Segment): string {
  return parent === undefined ? name : `${parent}.${name}`;
}

/** `3-9 method Shape.area: def area(self)`. */
function describe(segment: Segment): string {
  const { type, signature, startLine, endLine } = segment;
  const lines = endLine > startLine ? `${startLine}-${endLine}` : startLine;
  return `${lines} ${type} ${excerpt(qualifiedName(segment))}${signature ? `: ${excerpt(signature)}` : ""}`;
}

function place(symbol: FoundSymbol): string {
  return `${symbol.file}:${describe(symbol)}`;
}

export const outline = defineTool({
  title: "Outline",
  description:
    "List the definitions (functions, classes, methods, types, constants) in a file or folder, with line ranges and " +
    "signatures. Use it to learn what code holds without reading it.",
  input: v.object({
    path: v.pipe(v.string(), v.nonEmpty(), v.description("A file or folder; . is the project.")),
    types: typesField,
    topLevel: optional(v.boolean(), "Leave out methods and other nested definitions."),
    ...pageFields("definitions", 200),
  }),
  async run({ path, types, topLevel, ...page }, rest) {
    const context = { includeContent: false, filters: types, scopeFilter: topLevel ? "top-level" : undefined };
    const { errors, ...scanned } = await rest("scan", { paths: [path], context });
    const files = scanned.files as ParseResult[];
    if (files.length === 0 && errors[0]) throw LoraxError.fromData(errors[0]);
    const all = files.flatMap(({ file, segments }) => segments.map((segment) => ({ file, segment })));
    const unparsed = files.filter(({ warnings }) => warnings?.some(({ code }) => code === "Unparsed"));
    return [
      ...renderPage(
        windowOf(all, page),
        "definitions",
        ({ file, segment }, previous) => `${file === previous?.file ? "" : `${file}\n`}  ${describe(segment)}`,
      ),
      ...note(
        syntaxErrorsHeading,
        unparsed.map(({ file }) => file),
      ),
      ...note(
        "Not read",
        errors.map(({ message }) => message),
      ),
    ];
  },
});

export const findSymbol = defineTool({
  title: "Find a symbol",
  description:
    "Find where something is defined, anywhere in the project, by its name or a part of it. Best matches come first, " +
    "as file:lines, kind, name and signature. It finds definitions only; use query for calls and other uses.",
  input: v.object({
    name: v.pipe(v.string(), v.description("A name, a part of one, or Class.method. Letter case does not matter.")),
    path: optional(v.string(), "Look only in this folder or file."),
    types: typesField,
    ...pageFields("symbols", 20),
  }),
  async run({ path, ...search }, rest) {
    const { symbols, total } = await rest("symbols", { ...search, paths: path ? [path] : undefined });
    return renderPage({ items: symbols, offset: search.offset, total }, "symbols", place);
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
  async run({ name, path, line, ...page }, rest) {
    const paths = path ? [path] : undefined;
    const { symbols } = await rest("symbols", { name, paths, exact: true, limit: 1000 });
    const chosen = symbols.find(
      ({ startLine, endLine }) => line === undefined || (startLine <= line && line <= endLine),
    );
    if (!chosen) {
      const near = symbols.length > 0 ? symbols : (await rest("symbols", { name, paths })).symbols;
      const [hint] = note("Nearest", near.map(place));
      throw new LoraxError("NotFound", `No definition of ${name}${line ? ` at line ${line}` : ""}`, { hint });
    }
    const { file, type, startLine } = chosen;
    const { segments } = await rest("parse", { file, context: { filters: [type] } });
    const content = segments.find(
      (segment) => segment.startLine === startLine && segment.name === chosen.name,
    )?.content;
    if (content === undefined) throw new LoraxError("Busy", `${file} has just changed`, { hint: "Ask again." });
    const numbered = content
      .split(/\r\n?|\n/)
      .map((text, index) => `${startLine + index}\t${clip(text, maxLineLength)}`);
    return [
      `${file}:${describe({ ...chosen, signature: undefined })}`,
      ...renderPage(windowOf(numbered, page), "lines", (text) => text),
      ...note("Others of this name", symbols.filter((other) => other !== chosen).map(place)),
    ];
  },
});
