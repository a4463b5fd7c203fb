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

export function oneOrMore<Value>(schema: v.GenericSchema<Value>): v.GenericSchema<Value | Value[]> {
  return v.union([schema, v.array(schema)]);
}

export const queryField = v.pipe(v.string(), v.nonEmpty(), v.description("A tree-sitter query."));

export const languageField = v.pipe(v.string(), v.nonEmpty(), v.description("A language's id, such as python."));

export const readingFields = {
  map: optional(v.array(v.string()), "Reads the files that match a glob as a language, as in *.sky=python."),
  encoding: optional(v.string(), "Overrides detection of the encoding."),
  timeoutMs: optional(v.pipe(v.number(), v.gtValue(0)), "The time allowed for one file."),
};

/** The fields that choose among many files. */
export const choiceFields = {
  paths: optional(
    v.array(v.pipe(v.string(), v.nonEmpty())),
    "Folders and files. Default: the roots, or the current folder.",
  ),
  language: optional(
    oneOrMore(v.string()),
    "Keep only this language's files. It also reads named files of unknown type.",
  ),
  include: optional(v.array(v.string()), "Keep only files that match one of these globs."),
  exclude: optional(v.array(v.string()), "Leave out files and folders that match one of these globs."),
  noIgnore: optional(v.boolean(), "Also read what git ignores, and dependency folders."),
  ignoreGlobCase: optional(v.boolean(), "Globs match in any letter case, as they always do on Windows."),
  sources: optional(v.record(v.string(), v.string()), "Texts by name, each read in place of the file of that name."),
  skipUnknown: optional(v.boolean(), "Skip named files of unknown type, as those in a folder are."),
  ...readingFields,
};

export const pageFields = {
  offset: optional(wholeNumber(0), "How many to pass over: the nextOffset of the page before."),
  limit: optional(wholeNumber(1), "The most to give. Default: all."),
};

export const pageLimit = v.pipe(wholeNumber(1), v.maxValue(10_000));

export const typesField = optional(
  v.array(v.string()),
  "Keep only segments of these types, such as function, method, class.",
);

export const targetFields = {
  file: optional(v.string(), "The file to read. With source, only its name."),
  source: optional(v.string(), "The text itself, in place of reading the file."),
  language: optional(v.string(), "Overrides detection of the language."),
  ...readingFields,
};

export const contextField = optional(
  v.record(v.string(), v.unknown()),
  "Chooses segments: filters, exclusions, scopeFilter, preserveContext. Shapes results: includeContent, includeLine, detail.",
);

export const treeFields = {
  anonymous: optional(v.boolean(), "Also list keywords and punctuation."),
  maxDepth: optional(wholeNumber(0), "The deepest level to list. The root has depth 0."),
  startLine: optional(wholeNumber(1), "List only nodes that touch this line or later ones."),
  endLine: optional(wholeNumber(1), "List only nodes that touch this line or earlier ones."),
};
