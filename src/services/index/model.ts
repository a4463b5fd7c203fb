import * as v from "valibot";
import { Diagnostic, Position, Segment } from "../../core/model.ts";
import { ErrorObject } from "../protocol/results.ts";

/** A segment without its text, and with the place of its name. */
export const IndexedSegment = v.object({ ...v.omit(Segment, ["content"]).entries, namePosition: Position });
export type IndexedSegment = v.InferOutput<typeof IndexedSegment>;

export const Document = v.object({
  /** Relative to the workspace's root. */
  file: v.string(),
  language: v.optional(v.string()),
  segments: v.array(IndexedSegment),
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
  /** False if the system has no watches left. Each read then looks at every file's times. */
  watching: v.boolean(),
});
export type WorkspaceSummary = v.InferOutput<typeof WorkspaceSummary>;

export const FoundSymbol = v.object({ file: v.string(), language: v.string(), ...IndexedSegment.entries });
export type FoundSymbol = v.InferOutput<typeof FoundSymbol>;

export const SymbolPage = v.object({
  symbols: v.array(FoundSymbol),
  total: v.number(),
  nextOffset: v.optional(v.number()),
});
export type SymbolPage = v.InferOutput<typeof SymbolPage>;

export const DocumentPage = v.object({
  documents: v.array(Document),
  total: v.number(),
  nextOffset: v.optional(v.number()),
});
export type DocumentPage = v.InferOutput<typeof DocumentPage>;
