// The tools that run and check tree-sitter queries.
import * as v from "valibot";
import { LoraxError } from "../../../core/errors.ts";
import type { NamedMatch } from "../../../services/executions/model.ts";
import { languageField, optional, queryField } from "../../../services/protocol/fields.ts";
import { excerpt, note, pageFields, renderPage, syntaxErrorsHeading } from "../page.ts";
import { defineTool } from "../tool.ts";

const maxCapturesShown = 12;

function describeMatch({ file, captures, shadowed = [] }: NamedMatch, isOfSource: boolean): string {
  const all = [...Object.values(captures).flat(), ...shadowed].sort((a, b) => a.startIndex - b.startIndex);
  const shown = all.slice(0, maxCapturesShown).map(({ name, text = "" }) => `@${name} ${excerpt(text)}`);
  if (all.length > shown.length) shown.push(`${all.length - shown.length} more`);
  const { startPosition: { row, column } = { row: 0, column: 0 }, parent } = all[0] ?? {};
  return `${isOfSource ? "" : `${file}:`}${row + 1}:${column + 1}${parent ? ` in ${excerpt(parent)}` : ""}: ${shown.join(" | ")}`;
}

export const query = defineTool({
  title: "Search by syntax",
  description:
    "Search code by structure with a tree-sitter query, which unlike grep passes over comments and strings. Gives one " +
    "line for each match: its place, the definition that holds it, and its captures. Example, for Python's calls of " +
    'open: (call function: (identifier) @_f (#eq? @_f "open")) @call. Predicates include #eq?, #match?, #any-of? and ' +
    "#has-ancestor?, each with a not- form. Node names differ by language: see syntax_tree and node_types.",
  input: v.object({
    query: v.pipe(queryField, v.description("A tree-sitter query with at least one @capture.")),
    language: optional(v.string(), "Such as python. Default: each language for which the query is valid."),
    path: optional(v.string(), "A file or folder. Default: the project."),
    source: optional(v.string(), "Code to search in place of files. It needs language."),
    ...pageFields("matches", 50),
  }),
  async run({ path, ...request }, rest) {
    const isOfSource = request.source !== undefined;
    const place = isOfSource ? {} : path ? { paths: [path] } : { allRoots: true };
    const found = await rest("execute", { ...request, ...place });
    const { matches, truncated, errors, skipped, unparsed, warnings = [] } = found;
    const missing = errors.find(({ file }) => file === path);
    if (missing) throw LoraxError.fromData(missing);
    const { offset = 0 } = request;
    const total = truncated ? undefined : offset + matches.length;
    const unsuited = skipped.filter(({ reason }) => reason === "query not valid");
    return [
      ...renderPage({ items: matches, offset, total }, "matches", (match) => describeMatch(match, isOfSource)),
      ...(request.query.includes("@") ? [] : ["[Only captured nodes are reported: add a @name]"]),
      ...note(
        "Warning",
        warnings.map(({ message }) => message),
      ),
      ...note(syntaxErrorsHeading, unparsed),
      ...note(
        "Not read",
        errors.map(({ message }) => message),
      ),
      ...unsuited.map(
        ({ count, examples }) => `[The query is not valid for ${count} of the files, such as ${examples[0]}]`,
      ),
    ];
  },
});

const maxFaultsShown = 20;

export const validate = defineTool({
  title: "Check a query",
  description:
    "Check a tree-sitter query against a language's grammar, without running it. Gives each fault with its line and " +
    "column, and the nearest valid names.",
  input: v.object({ language: languageField, query: queryField }),
  async run(request, rest) {
    const { valid, diagnostics, warnings = [] } = await rest("validate", request);
    const faults = diagnostics.slice(0, maxFaultsShown).map(({ line, column, message, suggestions }) => {
      const advice = suggestions ? ` (try ${suggestions.join(", ")})` : "";
      return `${line}:${column}: ${excerpt(message + advice, 600)}`;
    });
    return [
      valid ? "Valid." : `Not valid. Faults: ${diagnostics.length}`,
      ...faults,
      ...note(
        "Warning",
        warnings.map(({ message }) => message),
      ),
    ];
  },
});
