import { type ErrorData, LoraxError } from "../../core/errors.ts";
import type { Ask } from "../../services/operations/tools/tool.ts";
import { reword } from "../../services/protocol/reword.ts";
import { forAgents } from "./hints.ts";

/** Where the REST API is: a running daemon's, or one in this process. */
export interface RestEndpoint {
  url: string;
  token?: string;
  mayWrite?: boolean;
  fetch(request: Request): Response | Promise<Response>;
}

export function restClient(endpoint: RestEndpoint, signal: AbortSignal): Ask {
  const { url, token } = endpoint;
  const headers = { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) };
  return async (name, fields) => {
    const request = new Request(`${url}/api/${name}`, {
      method: "POST",
      headers,
      body: JSON.stringify(fields),
      signal,
    });
    let response: Response;
    try {
      response = await endpoint.fetch(request);
    } catch (error) {
      throw new LoraxError("NotFound", `Cannot reach the daemon at ${url}: ${(error as Error).message}`, {
        hint: "Start it with loraxd serve.",
      });
    }
    const body = await response.json().catch(() => undefined);
    for (const warning of body?.warnings ?? []) warning.message = reword(warning.message, forAgents);
    if (response.ok && body) return body;
    if (body?.error?.code) throw LoraxError.fromData(body.error as ErrorData);
    throw new LoraxError("NotFound", `${url} is not loraxd's REST API: it answered with status ${response.status}`);
  };
}
