// The operations that answer one question about one file.
import * as v from "valibot";
import type { Question } from "../analyses/examine-file.ts";
import { contextField, queryField, targetFields, treeFields } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { CheckResult, ParseResult, QueryResult, TreeResult } from "../protocol/results.ts";
import { defineOperation, type OperationContext } from "./operation.ts";
import { type QuestionFields, questionOf } from "./questions.ts";

const FileRequest = v.object(targetFields);

/** The name of a text that came without one. */
const unnamed = "<source>";

async function ask<Result>(
  kind: Question["kind"],
  request: v.InferOutput<typeof FileRequest> & QuestionFields,
  { services, signal, tally, locate }: OperationContext,
): Promise<Json<Result>> {
  const { source, encoding, timeoutMs } = request;
  const language = request.language || undefined;
  if (!request.file && source === undefined) throw missingParameter("file");
  if (!request.file && !language) throw missingParameter("language");
  const file = request.file || unnamed;
  const examine = services.files.examiner({ question: questionOf(kind, request) }, { signal, timeoutMs });
  const path = source === undefined ? locate?.(file) : undefined;
  const { json } = await examine({ file, path, source, language, encoding });
  tally.files++;
  if (kind === "query") tally.queries++;
  return new Json(json as string);
}

export const parse = defineOperation({
  summary: "List the definitions in a file.",
  input: v.object({ ...targetFields, context: contextField }),
  output: ParseResult,
  surfaces: ["stdio", "cli", "http"],
  run: (request, context) => ask("parse", request, context),
});

export const query = defineOperation({
  summary: "Find what a tree-sitter query captures in a file.",
  input: v.object({ ...targetFields, query: queryField, context: contextField }),
  output: QueryResult,
  surfaces: ["stdio", "cli", "http"],
  run: (request, context) => ask("query", request, context),
});

export const tree = defineOperation({
  summary: "Show the syntax tree of a file.",
  input: v.object({ ...targetFields, ...treeFields, context: contextField }),
  output: TreeResult,
  surfaces: ["stdio", "cli", "http"],
  run: (request, context) => ask("tree", request, context),
});

export const check = defineOperation({
  summary: "Find the syntax errors in a file.",
  input: FileRequest,
  output: CheckResult,
  surfaces: ["stdio", "cli", "http"],
  run: (request, context) => ask("check", request, context),
});
