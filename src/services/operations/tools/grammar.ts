// The tools that show how a grammar sees code.

import * as v from "valibot";
import { LoraxError } from "../../../core/errors.ts";
import type { TreeNode } from "../../../core/model.ts";
import type { NodeTypesDescription } from "../../../core/syntax/node-types/describe-node-types.ts";
import { nearest } from "../../../core/text/nearest.ts";
import { languageField, optional, queryField, treeFields } from "../../protocol/fields.ts";
import { missingParameter } from "../../protocol/read-request.ts";
import type { TreeResult, ValidateResult } from "../../protocol/results.ts";
import { gapNotes } from "../text/gap-notes.ts";
import { clip, excerpt, note, pageFields, renderPage, windowOf } from "../text/page.ts";
import { defineTool } from "./tool.ts";

const maxIndent = 60;

function describeNode({ type, depth, field, named, missing, text, startPosition }: TreeNode): string {
  const label = `${field ? `${field}: ` : ""}${missing ? "MISSING " : ""}${named ? type : JSON.stringify(type)}`;
  const leaf = named && text ? ` ${JSON.stringify(clip(text, 60))}` : "";
  return `${" ".repeat(Math.min(depth, maxIndent))}${label} L${startPosition.row + 1}${leaf}`;
}

export const syntaxTree = defineTool({
  title: "Show a syntax tree",
  description:
    "Show the syntax tree of a snippet, or of some lines of a file: one node on each line, indented by depth, as " +
    "field: type, line and text. Use it on a small example to learn the names that a query needs.",
  input: v.object({
    source: optional(v.string(), "A snippet of code. It needs language."),
    language: optional(v.string(), "Such as python. For a file it is detected."),
    path: optional(v.string(), "A file, in place of source."),
    ...treeFields,
    ...pageFields("nodes", 200),
  }),
  async run({ path, offset, limit, ...request }, ask) {
    if (!path && request.source === undefined) throw missingParameter("path or source");
    const result = await ask<TreeResult>("tree", { ...request, file: path });
    return [...renderPage(windowOf(result.nodes, { offset, limit }), "nodes", describeNode), ...gapNotes(result)];
  },
});

type NodeType = NodeTypesDescription["nodeTypes"][number];

export function summarizeNodeType({ type, fields, subtypes }: NodeType): string {
  if (subtypes) return `${type} (supertype)`;
  return fields.length > 0 ? `${type}: ${fields.map(({ name }) => name).join(" ")}` : type;
}

function detail({ type, fields, children, subtypes }: NodeType): string[] {
  const slots = [...fields, ...(children ? [{ name: "(children without a field)", ...children }] : [])];
  const lines = slots.map(({ name, required, multiple, types }) => {
    const quantifier = multiple ? (required ? "+" : "*") : required ? "" : "?";
    return `  ${name}${quantifier}: ${types.join(" | ")}`;
  });
  return [subtypes ? `${type} stands for: ${subtypes.join(" | ")}` : type, ...lines];
}

export const nodeTypesTool = defineTool({
  title: "List node types",
  description:
    "List a language's node types, each with its field names, for writing a query. Give type to see what each field " +
    "of one node may hold (? optional, * or + repeated).",
  input: v.object({
    language: languageField,
    type: optional(v.string(), "One node type, or a part of a name to list those that have it."),
    ...pageFields("node types", 300),
  }),
  async run({ language, type: wanted = "", ...page }, ask) {
    const all = (await ask<NodeTypesDescription>("parse-schema", { language })).nodeTypes;
    const exact = all.find(({ type }) => type === wanted);
    const similar = all.filter((each) => each !== exact && each.type.includes(wanted));
    if (exact)
      return [
        ...detail(exact),
        ...note(
          "Similar",
          similar.map(({ type }) => type),
        ),
      ];
    if (similar.length > 0) return renderPage(windowOf(similar, page), "node types", summarizeNodeType);
    const [hint] = note(
      "Nearest",
      nearest(
        wanted,
        all.map(({ type }) => type),
      ),
    );
    throw new LoraxError("NotFound", `No node type of ${language} has ${wanted} in its name`, { hint });
  },
});

const maxFaultsShown = 20;

export const validateTool = defineTool({
  title: "Check a query",
  description:
    "Check a tree-sitter query against a language's grammar, without running it. Gives each fault with its line and " +
    "column, and the nearest valid names.",
  input: v.object({ language: languageField, query: queryField }),
  async run(request, ask) {
    const result = await ask<ValidateResult>("validate", request);
    const { valid, diagnostics } = result;
    const faults = diagnostics.slice(0, maxFaultsShown).map(({ line, column, message, suggestions }) => {
      const advice = suggestions ? ` (try ${suggestions.join(", ")})` : "";
      return `${line}:${column}: ${excerpt(message + advice, 600)}`;
    });
    return [valid ? "Valid." : `Not valid. Faults: ${diagnostics.length}`, ...faults, ...gapNotes(result)];
  },
});
