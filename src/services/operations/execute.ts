import * as v from "valibot";
import { NamedMatch } from "../executions/model.ts";
import { contextField, optional, queryField, readingFields, wholeNumber } from "../protocol/fields.ts";
import type { Json } from "../protocol/json.ts";
import { ScanResult } from "../protocol/results.ts";
import { defineOperation } from "./operation.ts";
import { offsetField } from "./paging.ts";

const ExecuteRequest = v.object({
  language: optional(v.string(), "The query's language. With paths it may be left out: each that the query suits."),
  query: queryField,
  source: optional(v.string(), "The text to search."),
  paths: optional(v.array(v.pipe(v.string(), v.nonEmpty())), "Folders and files to search, in place of source."),
  allRoots: optional(v.boolean(), "Search every root, in place of source and paths."),
  offset: offsetField,
  limit: optional(wholeNumber(1), "The most matches to give. Default: all."),
  context: contextField,
  ...readingFields,
});
export type ExecuteRequest = v.InferOutput<typeof ExecuteRequest>;

const ExecuteResult = v.object({
  matches: v.array(NamedMatch),
  matchCount: v.number(),
  truncated: v.boolean(),
  nextOffset: v.optional(v.number()),
  unparsed: v.array(v.string()),
  ...v.omit(ScanResult, ["files"]).entries,
});
export type ExecuteResult = v.InferOutput<typeof ExecuteResult>;

export const execute = defineOperation({
  summary: "Run a query on a text or on files, and give its matches with their captures by name.",
  input: ExecuteRequest,
  output: ExecuteResult,
  surfaces: ["stdio", "http"],
  run: async (request, context): Promise<Json<ExecuteResult>> =>
    (await import("../executions/execute.ts")).execute(request, context),
});
