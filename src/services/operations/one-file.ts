// The operations that answer one question about one file.

import * as v from "valibot";
import { findLanguage, languageOfName } from "../../core/language/detect.ts";
import { realPath } from "../../host/files.ts";
import { exportsFinder } from "../index/module-exports.ts";
import type { Rendering } from "../index/reading.ts";
import { contextField, queryField, targetFields, treeFields } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { readContext } from "../protocol/read-context.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { CheckResult, ParseResult, QueryResult, TreeResult } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { languageMap, type Mapping, mapEntries } from "../sources/language-map.ts";
import type { Target } from "../sources/load-source.ts";
import { defineOperation } from "./operation.ts";
import { type ReportKind, type ReportRequest, reportOf } from "./reports.ts";
import { syntaxTree } from "./tools/grammar.ts";

const FileRequest = v.object(targetFields);
type FileRequest = v.InferOutput<typeof FileRequest>;

/** The name of a text that came without one. */
export const unnamed = "<source>";

/** The file or the text that a request names. */
export function targetOf(request: FileRequest, { roots }: Pick<RunContext, "roots">, settings: Mapping): Target {
  const { source, encoding } = request;
  const language = request.language || languageMap(mapEntries(settings, request))(request.file ?? "");
  if (!request.file && source === undefined) throw missingParameter("file");
  if (!request.file && !language) throw missingParameter("language");
  const file = request.file || unnamed;
  return {
    file,
    path: source === undefined ? realPath(roots?.locate(file) ?? file) : undefined,
    source,
    language,
    encoding,
  };
}

async function ask<Result>(
  kind: ReportKind,
  request: FileRequest & ReportRequest & { context?: Record<string, unknown> },
  context: RunContext,
): Promise<Json<Result>> {
  const { services, signal, tally } = context;
  const target = targetOf(request, context, services.settings);
  // A query for JavaScript on a page is one on its scripts. A text that comes with the page's name may be such a script.
  const stated =
    kind === "query" && request.language && target.source === undefined && findLanguage(request.language).id;
  const languages = stated && languageOfName(target.file)?.embeds?.includes(stated) ? [stated] : undefined;
  if (languages) target.language = undefined;
  const shape = readContext(request.context);
  const exporting = kind === "parse" ? exportsFinder(context)(target) : undefined;
  const report = reportOf(
    kind,
    { ...request, ...shape, languages, exports: exporting && (await exporting) },
    services.settings.maxResultBytes,
  );
  const render = services.store.renderer(report.question, report, { signal, timeoutMs: request.timeoutMs });
  const { json } = (await render(target)) as Rendering;
  tally?.add(1, [], Number(kind === "query"));
  return new Json(json);
}

export const parse = defineOperation({
  summary: "List the definitions in a file.",
  input: v.object({ ...targetFields, context: contextField }),
  output: ParseResult,
  run: (request, context) => ask("parse", request, context),
});

export const query = defineOperation({
  summary: "Find what a tree-sitter query captures in a file.",
  input: v.object({ ...targetFields, query: queryField, context: contextField }),
  output: QueryResult,
  run: (request, context) => ask("query", request, context),
});

export const tree = defineOperation({
  summary: "Show the syntax tree of a file.",
  input: v.object({ ...targetFields, ...treeFields, context: contextField }),
  output: TreeResult,
  run: (request, context) => ask("tree", request, context),
  tools: { syntax_tree: syntaxTree },
});

export const check = defineOperation({
  summary: "Find the syntax errors in a file.",
  input: FileRequest,
  output: CheckResult,
  run: (request, context) => ask("check", request, context),
});
