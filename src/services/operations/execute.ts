import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import type { Capture, Warning } from "../../core/model.ts";
import type { FileMatches, MatchOptions } from "../analyses/matches.ts";
import type { TakeMatch } from "../executions/find-matches.ts";
import { type Match, NamedMatch, type RunReport } from "../executions/model.ts";
import type { Reading } from "../index/reading.ts";
import { choiceFields, contextField, optional, pageFields, queryField } from "../protocol/fields.ts";
import { Json, JsonList } from "../protocol/json.ts";
import { readContext } from "../protocol/read-context.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { Gaps, warningsField } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { Pacer } from "../run/pacer.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import { targetOf, unnamed } from "./one-file.ts";
import { defineOperation } from "./operation.ts";
import { excerpt } from "./text/page.ts";
import { inside, type Paint, place } from "./text/paint.ts";

const ExecuteRequest = v.object({
  query: v.pipe(queryField, v.description("A tree-sitter query with at least one @capture.")),
  ...choiceFields,
  language: optional(v.string(), "Such as python. Default, for files: each language for which the query is valid."),
  paths: optional(v.array(v.pipe(v.string(), v.nonEmpty())), "Folders and files to search."),
  source: optional(v.string(), "Code to search in place of files. It needs language."),
  allRoots: optional(v.boolean(), "Search every root, in place of source and paths."),
  ...pageFields,
  context: contextField,
});
type ExecuteRequest = v.InferOutput<typeof ExecuteRequest>;

export const execute = defineOperation({
  summary: "Run a query on a text or on files, and give its matches with their captures by name.",
  input: ExecuteRequest,
  output: v.object({
    matches: v.array(NamedMatch),
    matchCount: v.number(),
    truncated: v.boolean(),
    nextOffset: v.optional(v.number()),
    ...Gaps.entries,
    warnings: warningsField,
  }),
  async run(request, context) {
    const { offset = 0, limit = Number.POSITIVE_INFINITY } = request;
    const { maxResultBytes } = context.services.settings;
    const { includeContent = true, includeLine = false, warnings: ofRequest = [] } = readContext(request.context);
    const matches = new JsonList(maxResultBytes, () => resultTooLargeError(maxResultBytes, "Set a limit"));
    let passed = 0;
    const take: TakeMatch = (match, { repeatedCaptures }) => {
      if (passed++ < offset) return true;
      if (matches.length >= limit) return false;
      matches.add(Json.of(byName(match, repeatedCaptures[match.pattern] ?? [])));
      return true;
    };
    const report = await search(request, { includeText: includeContent, includeLine }, take, context);
    const warnings = [...ofRequest, ...report.warnings];
    return matches.within("matches", {
      matchCount: matches.length,
      nextOffset: report.truncated ? offset + matches.length : undefined,
      ...report,
      warnings: warnings.length > 0 ? warnings : undefined,
    });
  },
  text: { list: "matches", lines: ({ matches }, paint) => matches.map((match) => matchLine(match, paint)) },
  commands: { execute: { operands: ["query", "paths"] } },
  tools: {
    query: {
      title: "Search by syntax",
      description:
        "Search code by structure with a tree-sitter query, which unlike grep passes over comments and strings. Gives one " +
        "line for each match: its place, the definition that holds it, and its captures. Example, for Python's calls of " +
        'open: (call function: (identifier) @_f (#eq? @_f "open")) @call. Predicates include #eq?, #match?, #any-of? and ' +
        "#has-ancestor?, each with a not- form. Node names differ by language: see syntax_tree and node_types.",
      fields: ["query", "language", "path", "source"],
    },
  },
});

async function search(
  request: ExecuteRequest,
  shape: Omit<MatchOptions, "query">,
  take: TakeMatch,
  context: RunContext,
): Promise<RunReport & { warnings: Warning[] }> {
  const { findMatches, takeMatches } = await import("../executions/find-matches.ts");
  const { query, source, allRoots, timeoutMs } = request;
  if (!query.trim()) throw missingParameter("query");
  if (allRoots && request.paths?.length)
    throw new LoraxError("InvalidRequest", "Give either paths or allRoots, not both");
  if (allRoots || request.paths?.length) {
    if (source !== undefined) throw new LoraxError("InvalidRequest", "Give either source or paths, not both");
    return findMatches(request, shape, take, context);
  }
  if (source === undefined) throw missingParameter("source or paths");
  const { services, signal, tally } = context;
  const target = targetOf(request, context, services.settings);
  const prepared = await services.pool.run(
    "prepareQuery",
    { language: target.language ?? "", query },
    { signal, timeoutMs },
  );
  const read = services.store.reader({ analysis: "matchesOf", options: { query, ...shape } }, { signal, timeoutMs });
  const reading = (await read(target)) as Reading<FileMatches>;
  const truncated = !(await takeMatches(reading, prepared, take, new Pacer(signal)));
  tally?.add(1, [], 1);
  return {
    truncated,
    errors: [],
    skipped: [],
    unparsed: reading.isUnparsed ? [unnamed] : [],
    warnings: prepared.warnings,
  };
}

function byName({ file, pattern, captures }: Match, repeated: readonly string[]): NamedMatch {
  const groups = new Map<string, [Capture, ...Capture[]]>();
  const shadowed: Capture[] = [];
  for (const capture of captures) {
    const folded = capture.name.toUpperCase();
    const group = groups.get(folded);
    if (!group) groups.set(folded, [capture]);
    else (group[0].name === capture.name ? group : shadowed).push(capture);
  }
  const entries = [...groups.values()].map((group): [string, Capture | Capture[]] => {
    const { name } = group[0];
    return [name, group.length > 1 || repeated.includes(name) ? group : group[0]];
  });
  return { file, pattern, captures: Object.fromEntries(entries), shadowed: shadowed.length > 0 ? shadowed : undefined };
}

const maxCapturesShown = 12;

function matchLine({ file, captures, shadowed = [] }: NamedMatch, paint: Paint): string {
  const all = [...Object.values(captures).flat(), ...shadowed].sort((a, b) => a.startIndex - b.startIndex);
  const shown = all
    .slice(0, maxCapturesShown)
    .map(({ name, text = "" }) => `${paint("cyan", `@${name}`)} ${paint("bold", excerpt(text))}`);
  if (all.length > shown.length) shown.push(`${all.length - shown.length} more`);
  const { startPosition: { row, column } = { row: 0, column: 0 }, parent } = all[0] ?? {};
  const where =
    file === unnamed
      ? `${row + 1}:${column + 1}`
      : place({ file, line: row + 1, column: column + 1 }, paint).slice(0, -1);
  return `${where}${inside(parent && excerpt(parent), paint)}: ${shown.join(" | ")}`;
}
