// The operations that describe a query's matches and a grammar's nodes.

import * as v from "valibot";
import { findLanguage } from "../../core/language/detect.ts";
import { NodeTypesDescription } from "../../core/syntax/node-types/describe-node-types.ts";
import { languageField, optional, queryField, readingFields } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { defineOperation } from "./operation.ts";
import { nodeTypesTool, summarizeNodeType } from "./tools/grammar.ts";

export const inferSchema = defineOperation({
  summary: "Give the JSON Schema of a query's matches, without running it.",
  input: v.object({ language: languageField, query: queryField, timeoutMs: readingFields.timeoutMs }),
  output: v.record(v.string(), v.unknown()),
  text: { lines: (schema) => [JSON.stringify(schema, null, 2)] },
  commands: { "infer-schema": { operands: ["query"] } },
  run: async ({ language, query, timeoutMs }, { services, signal }) =>
    Json.of(await services.pool.run("inferSchema", { language, query }, { signal, timeoutMs })),
});

export const parseSchema = defineOperation({
  summary: "List the node types and fields of a language, or of a node-types.json.",
  input: v.object({
    language: optional(v.string(), "A language's id, such as python."),
    nodeTypes: optional(v.unknown(), "A node-types.json, as a list or as text, in place of a language."),
  }),
  output: v.object({ language: v.optional(v.string()), ...NodeTypesDescription.entries }),
  text: { list: "nodeTypes", lines: ({ nodeTypes }) => nodeTypes.map(summarizeNodeType) },
  commands: { "parse-schema": { operands: ["language"] } },
  tools: { node_types: nodeTypesTool },
  async run({ language, nodeTypes }, { services: { pool }, signal }) {
    if (nodeTypes !== undefined) return Json.of(await pool.run("describeNodeTypes", { nodeTypes }, { signal }));
    if (!language) throw missingParameter("language");
    const { id } = findLanguage(language);
    return Json.of({ language: id, ...(await pool.run("describeNodeTypes", { language: id }, { signal })) });
  },
});
