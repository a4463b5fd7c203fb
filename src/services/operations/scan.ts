import * as v from "valibot";
import { contextField, optional, readingFields, treeFields } from "../protocol/fields.ts";
import { Json, toAsciiJson } from "../protocol/json.ts";
import { ScanResult } from "../protocol/results.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import { defineOperation } from "./operation.ts";
import { questionOf } from "./questions.ts";

export const scan = defineOperation({
  summary: "Parse, query or check every file in some folders.",
  input: v.object({
    paths: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty(), v.description("Folders and files.")),
    operation: optional(
      v.pipe(v.string(), v.toLowerCase(), v.picklist(["parse", "query", "check", "tree"])),
      "What to do with each file: parse, query, check or tree. Default: query if there is one, else parse.",
    ),
    query: optional(v.string(), "A tree-sitter query."),
    language: optional(v.string(), "Keep only this language's files."),
    context: contextField,
    include: optional(v.array(v.string()), "Keep only files that match one of these globs."),
    exclude: optional(v.array(v.string()), "Leave out what matches one of these globs."),
    noIgnore: optional(v.boolean(), "Also read what .gitignore names, and dependency folders."),
    stream: optional(v.boolean(), "On stdio, send each file's result on a line of its own."),
    ...readingFields,
    ...treeFields,
  }),
  output: ScanResult,
  surfaces: ["stdio", "http"],
  async run(request, context) {
    const question = questionOf(request.operation ?? (request.query === undefined ? "parse" : "query"), request);
    const { maxResultBytes } = context.services.settings;
    // Starting the workers first lets them load while the folders are read.
    context.services.pool.warm(2);
    const { scanFiles } = await import("../run/scan-files.ts");
    const files: string[] = [];
    let bytes = 0;
    const collect = ({ text }: Json<unknown>): void => {
      bytes += text.length;
      if (bytes > maxResultBytes) throw resultTooLargeError(maxResultBytes, "Set stream to true");
      files.push(text);
    };
    const emit = (request.stream && context.emit) || collect;
    const rest = await scanFiles(request, { ...question, warnings: undefined }, { ...context, emit });
    const tail = toAsciiJson({ ...rest, warnings: question.warnings }).slice(1);
    return new Json(`{"files":[${files.join(",")}],${tail}`);
  },
});
