import * as v from "valibot";
import { languageField, queryField, readingFields } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { ValidateResult } from "../protocol/results.ts";
import { defineOperation } from "./operation.ts";
import { diagnosticLines } from "./text/file-lines.ts";
import { validateTool } from "./tools/grammar.ts";

export const validate = defineOperation({
  summary: "Check a query against a language's grammar.",
  input: v.object({ language: languageField, query: queryField, timeoutMs: readingFields.timeoutMs }),
  output: ValidateResult,
  run: async ({ language, query, timeoutMs }, { services, signal }) =>
    Json.of(await services.pool.run("validate", { language, query }, { signal, timeoutMs })),
  text: {
    lines: (result, paint) => diagnosticLines({ file: "query", ...result }, paint),
    hasFaults: ({ valid }) => !valid,
  },
  commands: { validate: { operands: ["query"] } },
  tools: { validate: validateTool },
});
