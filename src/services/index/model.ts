import * as v from "valibot";
import type { Definition } from "../../core/facts/record.ts";
import { toSegments } from "../../core/facts/segments.ts";
import { Diagnostic, Position, Segment } from "../../core/model.ts";
import { ErrorObject, Gaps, pageEntries } from "../protocol/results.ts";

/** A segment as the workspace's commands give it: without its text, and with the place of its name. */
const PlacedSegment = v.object({ ...v.omit(Segment, ["content"]).entries, namePosition: Position });
type PlacedSegment = v.InferOutput<typeof PlacedSegment>;

export function symbolsOf(definitions: readonly Definition[]): PlacedSegment[] {
  return toSegments(definitions).map((segment, index) =>
    Object.assign(segment, { namePosition: (definitions[index] as Definition).namePosition }),
  );
}

export const Document = v.object({
  file: v.string(),
  language: v.optional(v.string()),
  segments: v.array(PlacedSegment),
  /** The first of its syntax errors. */
  diagnostics: v.array(Diagnostic),
  diagnosticCount: v.number(),
  /** Why it could not be read. */
  error: v.optional(ErrorObject),
});
export type Document = v.InferOutput<typeof Document>;

export const WorkspaceSummary = v.object({
  id: v.string(),
  root: v.string(),
  documentCount: v.number(),
  segmentCount: v.number(),
  diagnosticCount: v.number(),
  /** Files and folders that could not be read. */
  errorCount: v.number(),
  /** False: each read looks at every file's times. */
  watching: v.boolean(),
});
export type WorkspaceSummary = v.InferOutput<typeof WorkspaceSummary>;

export const SymbolPage = v.object({
  symbols: v.array(v.object({ file: v.string(), language: v.string(), ...PlacedSegment.entries })),
  ...pageEntries,
  ...Gaps.entries,
});
export type SymbolPage = v.InferOutput<typeof SymbolPage>;

export const DocumentPage = v.object({ documents: v.array(Document), ...pageEntries, ...Gaps.entries });
export type DocumentPage = v.InferOutput<typeof DocumentPage>;

export const IndexSummary = v.object({
  /** The folder that it serves. */
  root: v.string(),
  path: v.string(),
  files: v.optional(v.number()),
  bytes: v.optional(v.number()),
  maxBytes: v.optional(v.number()),
  formatVersion: v.optional(v.number()),
  /** Why it lacks records, or is passed by. */
  problem: v.optional(v.string()),
  dropped: v.optional(v.boolean()),
});
export type IndexSummary = v.InferOutput<typeof IndexSummary>;
