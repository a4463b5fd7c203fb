// The results of the operations on files.

import * as v from "valibot";
import { errorCodes } from "../../core/errors.ts";
import { Capture, cell, Diagnostic, Segment, TreeNode, Warning } from "../../core/model.ts";

export const warningsField = v.optional(v.array(Warning));
const ofFile = { file: v.string(), language: v.string(), warnings: warningsField };

export const ParseResult = v.object({
  ...ofFile,
  segments: v.array(Segment),
  segmentCount: v.number(),
  parseTime: v.number(),
});
export type ParseResult = v.InferOutput<typeof ParseResult>;

export const QueryResult = v.object({ ...ofFile, queryResults: v.array(Capture), captureCount: v.number() });
export type QueryResult = v.InferOutput<typeof QueryResult>;

export const TreeResult = v.object({ ...ofFile, nodes: v.array(TreeNode), nodeCount: v.number() });
export type TreeResult = v.InferOutput<typeof TreeResult>;

export const CheckResult = v.object({ ...ofFile, valid: v.boolean(), diagnostics: v.array(Diagnostic) });
export type CheckResult = v.InferOutput<typeof CheckResult>;

export const FileResult = v.union([ParseResult, QueryResult, TreeResult, CheckResult]);
export type FileResult = v.InferOutput<typeof FileResult>;

export const ValidateResult = v.object({
  language: v.string(),
  valid: v.boolean(),
  diagnostics: v.array(Diagnostic),
  warnings: warningsField,
});
export type ValidateResult = v.InferOutput<typeof ValidateResult>;

/** The protocol's error object. */
export const ErrorObject = v.object({
  type: v.picklist(["ParseError", "QueryError", "CommandError", "UnknownCommand", "ProtocolError"]),
  message: v.string(),
  code: v.picklist(errorCodes),
  file: v.optional(v.string()),
  hint: v.optional(v.string()),
  line: v.optional(v.number()),
  column: v.optional(v.number()),
  excerpt: v.optional(v.string()),
  suggestions: v.optional(v.array(v.string())),
  validCommands: v.optional(v.array(v.string())),
});
export type ErrorObject = v.InferOutput<typeof ErrorObject>;

export const Skipped = v.object({
  reason: v.picklist([
    "ignored",
    "excluded",
    "symlink",
    "unsupported",
    "other language",
    "query not valid",
    "pattern not valid",
  ]),
  count: v.number(),
  examples: v.array(v.string()),
});
export type Skipped = v.InferOutput<typeof Skipped>;

/** What an answer about many files did not see. */
export const Gaps = v.object({
  errors: v.array(ErrorObject),
  skipped: v.array(Skipped),
  /** The files in which a syntax error or a repair may have hidden a result. */
  unparsed: v.array(v.string()),
});
export type Gaps = v.InferOutput<typeof Gaps>;

/** Lines and columns count from 1, and indexes from 0. */
export const placeEntries = {
  file: v.string(),
  line: v.number(),
  column: v.number(),
  startIndex: v.number(),
  endIndex: v.number(),
  cell,
};

export const pageEntries = { total: v.number(), nextOffset: v.optional(v.number()) };

export const ScanResult = v.object({ files: v.array(FileResult), ...Gaps.entries, warnings: warningsField });
export type ScanResult = v.InferOutput<typeof ScanResult>;
