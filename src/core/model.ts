// What the core says about a source. Lines and `line`/`column` count from 1; positions and indexes count
// from 0, in UTF-16 code units of the text without its byte order mark.
import * as v from "valibot";

export const Position = v.object({ row: v.number(), column: v.number() });

const extent = { startPosition: Position, endPosition: Position, startIndex: v.number(), endIndex: v.number() };

/** In a notebook, the cell that holds a place. All cells count, from 1. */
export const cell = v.optional(v.number());

export const Parameter = v.object({
  name: v.string(),
  type: v.optional(v.string()),
  default: v.optional(v.string()),
  required: v.boolean(),
});
export type Parameter = v.InferOutput<typeof Parameter>;

export const Segment = v.object({
  type: v.string(),
  name: v.string(),
  startLine: v.number(),
  endLine: v.number(),
  content: v.optional(v.string()),
  lineCount: v.number(),
  parent: v.optional(v.string()),
  extends: v.optional(v.string()),
  signature: v.optional(v.string()),
  exported: v.optional(v.boolean()),
  /** Every enclosing or owning name and its own, joined by dots. */
  qualifiedName: v.string(),
  startIndex: v.number(),
  endIndex: v.number(),
  cell,
  // With `context.detail`.
  doc: v.optional(v.string()),
  parameters: v.optional(v.array(Parameter)),
  aliases: v.optional(v.array(v.string())),
  complexity: v.optional(v.number()),
});
export type Segment = v.InferOutput<typeof Segment>;

export const Capture = v.object({
  name: v.string(),
  text: v.optional(v.string()),
  ...extent,
  match: v.number(),
  pattern: v.number(),
  parent: v.optional(v.string()),
  /** Its node's. */
  type: v.string(),
  /** The qualified name of the innermost function, method or class that holds it. */
  within: v.optional(v.string()),
  /** The line on which the capture starts, with `context.includeLine`. */
  lineText: v.optional(v.string()),
  cell,
});
export type Capture = v.InferOutput<typeof Capture>;

export const Diagnostic = v.object({
  message: v.string(),
  line: v.number(),
  column: v.number(),
  ...extent,
  suggestions: v.optional(v.array(v.string())),
  cell,
});
export type Diagnostic = v.InferOutput<typeof Diagnostic>;

export const Warning = v.object({
  code: v.picklist([
    "UnknownContextKey",
    "EncodingGuessed",
    "QueryRewritten",
    "NoCapture",
    "LostBackslash",
    "Unparsed",
    "Overlap",
    "CommentDropped",
    "NotWritable",
    "SignatureVoided",
    "FileKeepsName",
  ]),
  message: v.string(),
  ranges: v.optional(
    v.array(v.object({ startLine: v.number(), endLine: v.number(), startIndex: v.number(), endIndex: v.number() })),
  ),
});
export type Warning = v.InferOutput<typeof Warning>;

/** One node of a syntax tree. A tree is a flat list in source order, so that no JSON reader's depth limit bites. */
export const TreeNode = v.object({
  type: v.string(),
  depth: v.number(),
  field: v.optional(v.string()),
  named: v.boolean(),
  missing: v.optional(v.boolean()),
  /** Only for a leaf. */
  text: v.optional(v.string()),
  ...extent,
});
export type TreeNode = v.InferOutput<typeof TreeNode>;
