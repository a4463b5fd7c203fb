// What the operations on references have in common.
import * as v from "valibot";
import { Segment } from "../../core/model.ts";
import { kindOf } from "../../host/files.ts";
import { optional, wholeNumber } from "../protocol/fields.ts";
import { placeEntries } from "../protocol/results.ts";

/** A definition that is meant. `line` is that of its name. */
export const Target = v.object({ file: v.string(), line: v.number(), qualifiedName: v.string() });

/** A segment with its file and language, and the line and column of its name. */
export const PlacedDefinition = v.object({
  file: v.string(),
  line: v.number(),
  column: v.number(),
  language: v.string(),
  ...Segment.entries,
});
export type PlacedDefinition = v.InferOutput<typeof PlacedDefinition>;

export const Reference = v.object({
  ...placeEntries,
  /** As written, which may be an alias. */
  name: v.string(),
  receiver: v.optional(v.string()),
  kind: v.picklist(["call", "import", "export", "type", "value"]),
  within: v.optional(v.string()),
  certainty: v.picklist(["resolved", "possible"]),
  depth: v.number(),
  target: v.optional(Target),
});
export type Reference = v.InferOutput<typeof Reference>;

export const Dependency = v.object({
  ...placeEntries,
  module: v.string(),
  within: v.optional(v.string()),
  resolved: v.optional(v.string()),
  inCycle: v.optional(v.literal(true)),
});
export type Dependency = v.InferOutput<typeof Dependency>;

export const keptReasons = [
  "exported",
  "entry point",
  "test",
  "override",
  "decorated",
  "special method",
  "named in a string",
  "reached by a computed name",
  "named in another language",
  "named in a file not analysed",
] as const;

export const Kept = v.object({ reason: v.picklist(keptReasons), count: v.number() });
export type Kept = v.InferOutput<typeof Kept>;

/** The fields that name a definition: by its name, or by a place where that stands. */
export const subjectFields = {
  name: optional(
    v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000)),
    "A name, bare or qualified, such as run or Job.run.",
  ),
  file: optional(
    v.pipe(v.string(), v.nonEmpty()),
    "With line, the place of a name. With name, the file that defines it.",
  ),
  line: optional(wholeNumber(1), "The name's line in file."),
  column: optional(wholeNumber(1), "The name's column. Default: that of the line's definition, or first call."),
};

/** On a command line, the first operand may also be a place, `a.py:3:5`, or, after `--line`, the first path. */
export function readSubjectOperand(given: Record<string, unknown>): object {
  const { name = "", paths = [] } = given as { name?: string; paths?: string[] };
  const [, file, line, column] = /^(.+?):(\d+)(?::(\d+))?:?$/.exec(name) ?? [];
  if (file) return { ...given, name: undefined, file, line: Number(line), column: column && Number(column) };
  if (given.line === undefined || !kindOf(name)) return given;
  return { ...given, name: undefined, paths: [name, ...paths.filter((path) => path !== ".")] };
}
