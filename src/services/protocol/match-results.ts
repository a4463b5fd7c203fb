// What the results of `search` and `lint` are made of.
import * as v from "valibot";
import { severities } from "../rules/severity.ts";
import { placeEntries, warningsField } from "./results.ts";

export const editedEntries = { diff: v.optional(v.string()), written: v.array(v.string()), warnings: warningsField };

export const PatternMatch = v.object({
  ...placeEntries,
  language: v.string(),
  endLine: v.number(),
  endColumn: v.number(),
  text: v.string(),
  lineText: v.string(),
  variables: v.record(v.string(), v.string()),
  within: v.optional(v.string()),
  replacement: v.optional(v.string()),
  /** What `replacement` takes the place of, where that is not the whole match. */
  replaces: v.optional(v.object({ startIndex: v.number(), endIndex: v.number() })),
  /** Its replacement is not made, because an earlier or outer one is. */
  overlapped: v.optional(v.boolean()),
});

const severity = v.picklist(severities);

export const LintFinding = v.object({ ...PatternMatch.entries, ruleId: v.string(), severity, message: v.string() });
export type LintFinding = v.InferOutput<typeof LintFinding>;

export const LintSummary = v.object({
  rules: v.array(
    v.object({
      id: v.string(),
      language: v.string(),
      severity,
      message: v.string(),
      note: v.optional(v.string()),
      url: v.optional(v.string()),
    }),
  ),
  /** A finding as grave as `failOn` is left, or a test failed. */
  failed: v.boolean(),
  tests: v.optional(v.object({ passed: v.number(), failed: v.number() })),
  ...editedEntries,
});
export type LintSummary = v.InferOutput<typeof LintSummary>;
