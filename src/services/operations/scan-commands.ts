// The commands that are a scan with one operation.
import * as v from "valibot";
import { choiceFields, oneOrMore, optional, treeFields, typesField } from "../protocol/fields.ts";
import type { CheckResult, ParseResult, QueryResult, TreeResult } from "../protocol/results.ts";
import type { CommandForm } from "./operation.ts";
import { tagsFile } from "./text/ctags.ts";
import { captureLines, diagnosticLines, nodeLines, segmentLines } from "./text/file-lines.ts";

const noContent = optional(v.boolean(), "With --json, leave out the source text.");

export const scanCommands: Record<string, CommandForm> = {
  outline: {
    summary: "List the definitions in files.",
    fields: {
      types: typesField,
      topLevel: optional(v.boolean(), "Keep only segments that have no parent."),
      detail: optional(
        v.boolean(),
        "Add parameters, docs, fields, enum members and tests; with --json, also aliases and complexity.",
      ),
      noContent,
      ...choiceFields,
    },
    request: ({ types, topLevel, detail, noContent, json, ...choice }) => ({
      ...choice,
      operation: "parse",
      stream: true,
      context: {
        filters: types,
        scopeFilter: topLevel ? "top-level" : "all",
        detail,
        includeContent: Boolean(json && !noContent),
      },
    }),
    parts: {
      lines: segmentLines,
      formats: { ctags: tagsFile },
      isEmpty: ({ segmentCount }: ParseResult) => segmentCount === 0,
    },
  },
  query: {
    summary: "Find what a tree-sitter query captures in files.",
    fields: { query: v.pipe(oneOrMore(v.string()), v.description("A tree-sitter query.")), noContent, ...choiceFields },
    operands: ["query", "paths"],
    request: ({ noContent, json, ...rest }) => ({
      ...rest,
      stream: true,
      context: { includeContent: !(json && noContent) },
    }),
    parts: { lines: captureLines, isEmpty: ({ captureCount }: QueryResult) => captureCount === 0 },
  },
  tree: {
    summary: "Show the syntax trees of files.",
    fields: { ...treeFields, ...choiceFields },
    request: (given) => ({ ...given, operation: "tree", stream: true }),
    parts: { lines: nodeLines, isEmpty: ({ nodeCount }: TreeResult) => nodeCount === 0 },
  },
  check: {
    summary: "Find the syntax errors in files.",
    fields: choiceFields,
    request: (given) => ({ ...given, operation: "check", stream: true }),
    parts: { lines: diagnosticLines, isEmpty: () => false, hasFaults: ({ valid }: CheckResult) => !valid },
  },
};
