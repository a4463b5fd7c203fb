import * as v from "valibot";
import { languageField, queryField, readingFields } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { ValidateResult } from "../protocol/results.ts";
import { defineOperation } from "./operation.ts";

export const validate = defineOperation({
  summary: "Check a query against a language's grammar.",
  input: v.object({ language: languageField, query: queryField, timeoutMs: readingFields.timeoutMs }),
  output: ValidateResult,
  surfaces: ["stdio", "cli", "http"],
  run: async ({ language, query, timeoutMs }, { services, signal }) =>
    Json.of(await services.pool.run("validate", { language, query }, { signal, timeoutMs })),
});
