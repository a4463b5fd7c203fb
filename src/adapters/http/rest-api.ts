import { Hono } from "hono";
import { LoraxError } from "../../core/errors.ts";
import { nearest } from "../../core/text/nearest.ts";
import type { Operation } from "../../services/operations/operation.ts";
import { readingOperations as operations } from "../../services/operations/table.ts";
import { toErrorObject } from "../../services/protocol/error-object.ts";
import { toAsciiJson } from "../../services/protocol/json.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import { version } from "../../services/protocol/version.ts";
import type { Services } from "../../services/services.ts";
import type { Roots } from "../../services/sources/roots.ts";
import { errorResponse, jsonResponse, refusalResponse } from "./errors.ts";
import { readFields } from "./read-fields.ts";

export interface RestOptions {
  services: Services;
  roots: Roots;
  /** Only for an API that no port serves. */
  mayWrite?: boolean;
  /** Cancels every request under way. */
  cancelled?: AbortSignal;
}

const healthPath = "/api/health";

/** The routes under `/api`. They trust their caller: `serveHttp` puts the guards in front. */
export function restApi(options: RestOptions): Hono {
  const running = new Set<AbortController>();
  options.cancelled?.addEventListener("abort", () => {
    for (const stop of running) stop.abort();
  });
  const app = new Hono();
  app.get(healthPath, () => jsonResponse(toAsciiJson({ status: "UP", version })));
  app.get("/api/openapi.json", async () => jsonResponse((await import("./openapi.ts")).openApiText()));
  for (const path of [healthPath, "/api/openapi.json"]) app.all(path, () => wrongMethod("GET"));
  for (const [name, operation] of operations) {
    app.post(`/api/${name}`, async ({ req: { raw } }) => {
      const stop = new AbortController();
      raw.signal.addEventListener("abort", () => stop.abort());
      if (raw.signal.aborted || options.cancelled?.aborted) stop.abort();
      running.add(stop);
      return answer(name, operation, raw, stop.signal, options).finally(() => running.delete(stop));
    });
    app.all(`/api/${name}`, () => wrongMethod("POST"));
  }
  app.all("/api/:name", ({ req }) => unknownOperation(req.param("name"), [...operations.keys()]));
  return app;
}

/** Lets code in this process call the API as it would a daemon's. No request leaves the process. */
export function inProcess(api: Hono): { url: string; fetch(request: Request): Response | Promise<Response> } {
  return { url: "http://localhost", fetch: (request) => api.fetch(request) };
}

async function answer(
  name: string,
  operation: Operation,
  request: Request,
  signal: AbortSignal,
  { services, roots, mayWrite }: RestOptions,
): Promise<Response> {
  const fields = await readFields(request, "nodeTypes" in operation.input.entries);
  if (fields instanceof LoraxError) return refusalResponse(fields);
  services.log("debug", "request", { command: name });
  let file: unknown;
  try {
    const input = readRequest(operation.input, fields);
    ({ file } = input as { file?: unknown });
    const { text } = await operation.run(input, { services, signal, roots, mayWrite });
    return jsonResponse(text);
  } catch (thrown) {
    const error = toErrorObject(LoraxError.from(thrown), name, typeof file === "string" ? file : undefined);
    services.log(error.code === "Internal" ? "error" : "warn", error.message, { code: error.code, file: error.file });
    return errorResponse(error);
  }
}

function wrongMethod(allowed: string): Response {
  return refusalResponse(new LoraxError("InvalidRequest", `This path takes only ${allowed}`), 405, { Allow: allowed });
}

function unknownOperation(name: string, validCommands: string[]): Response {
  const [guess] = nearest(name, validCommands);
  const error = new LoraxError("NotFound", `Unknown command: ${name}`, { hint: guess && `Did you mean ${guess}?` });
  return errorResponse({ ...toErrorObject(error, ""), type: "UnknownCommand", validCommands });
}
