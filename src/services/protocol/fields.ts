// Request fields that several operations share.
import * as v from "valibot";

/** An optional field with its description, for the generated API documents. */
export function optional<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

export function wholeNumber(least: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least));
}

export const queryField = v.pipe(v.string(), v.nonEmpty(), v.description("A tree-sitter query."));

export const languageField = v.pipe(v.string(), v.nonEmpty(), v.description("A language's id, such as python."));

export const readingFields = {
  encoding: optional(v.string(), "Overrides detection of the encoding."),
  timeoutMs: optional(v.pipe(v.number(), v.gtValue(0)), "The time allowed for one file."),
};

export const targetFields = {
  file: optional(v.string(), "The file to read. With source, only its name."),
  source: optional(v.string(), "The text itself, in place of reading the file."),
  language: optional(v.string(), "Overrides detection of the language."),
  ...readingFields,
};

export const contextField = optional(
  v.record(v.string(), v.unknown()),
  "Chooses segments: filters, exclusions, scopeFilter, preserveContext. Shapes results: includeContent, includeLine.",
);

export const treeFields = {
  anonymous: optional(v.boolean(), "Also list keywords and punctuation."),
  maxDepth: optional(wholeNumber(0), "The deepest level to list. The root has depth 0."),
  startLine: optional(wholeNumber(1), "List only nodes that touch this line or later ones."),
  endLine: optional(wholeNumber(1), "List only nodes that touch this line or earlier ones."),
};
