import * as v from "valibot";
import { NamedMatch } from "../execution/model.ts";
import type { Json } from "../json.ts";
import { ScanResult } from "../results.ts";
import { contextField, optional, queryField, readingFields, wholeNumber } from "./fields.ts";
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
    (await import("../execution/execute.ts")).execute(request, context),
});
