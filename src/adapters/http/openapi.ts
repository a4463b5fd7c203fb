import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { whereTheTokenIs } from "../../services/daemon/access.ts";
import { readingOperations } from "../../services/operations/table.ts";
import { ErrorObject } from "../../services/protocol/results.ts";
import { version } from "../../services/protocol/version.ts";
import { statusOfCode } from "./errors.ts";

function content(schema: object): object {
  return { content: { "application/json": { schema } } };
}

/** Steps that JSON Schema cannot express, such as lower-casing, are left out. */
function convert(schema: v.GenericSchema): object {
  const { $schema: _dialect, ...converted } = toJsonSchema(schema, { target: "draft-2020-12", errorMode: "ignore" });
  return converted;
}

function errorResponses(): Record<string, object> {
  const causes = new Map<number, string[]>([[401, ["The token is missing or wrong"]]]);
  for (const [code, status] of Object.entries(statusOfCode)) causes.set(status, [...(causes.get(status) ?? []), code]);
  const failure = content({ $ref: "#/components/schemas/Failure" });
  return Object.fromEntries(
    [...causes].map(([status, codes]) => [status, { description: codes.join(", "), ...failure }]),
  );
}

function openApiDocument(): object {
  const errors = errorResponses();
  const errorLinks = Object.keys(errors).map((status) => [status, { $ref: `#/components/responses/${status}` }]);
  const responses = (output: v.GenericSchema): object => ({
    200: { description: "The result.", ...content(convert(output)) },
    ...Object.fromEntries(errorLinks),
  });
  const health = v.object({ status: v.literal("UP"), version: v.string() });
  const paths: Record<string, object> = {
    "/api/health": {
      get: { operationId: "health", summary: "Tell that it is up.", security: [], responses: responses(health) },
    },
  };
  for (const [name, { summary, input, output }] of readingOperations) {
    const requestBody = { required: true, ...content(convert(input)) };
    paths[`/api/${name}`] = { post: { operationId: name, summary, requestBody, responses: responses(output) } };
  }
  return {
    openapi: "3.1.0",
    info: { title: "loraxd", version, license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
    paths,
    components: {
      schemas: { Failure: convert(v.object({ status: v.literal("error"), error: ErrorObject })) },
      responses: errors,
      securitySchemes: { token: { type: "http", scheme: "bearer", description: whereTheTokenIs } },
    },
  };
}

let text: string | undefined;

/** The OpenAPI document of the REST API, from the operations' schemas. */
export function openApiText(): string {
  text ??= JSON.stringify(openApiDocument());
  return text;
}
