import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { unlessCancelled } from "../../services/run/unless-cancelled.ts";
import { mcpServer } from "./mcp-server.ts";
import type { RestEndpoint } from "./rest-client.ts";

/** Streamable HTTP at `/mcp`. It keeps no sessions, so a client that vanishes leaves nothing behind. */
export function mcpRoutes(endpoint: RestEndpoint, maxRequestBodySize: number): Hono {
  const app = new Hono();
  const current = createMcpHandler(() => mcpServer(endpoint), { legacy: "reject", maxRequestBodySize });
  app.post("/mcp", async ({ req: { raw } }) => {
    if (!(await isLegacyRequest(raw, undefined, { maxRequestBodySize }))) return current.fetch(raw);
    // The SDK's own way with the revisions before 2026 answers in an event stream, where callers expect JSON.
    const server = mcpServer(endpoint);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true, maxRequestBodySize });
    await server.connect(transport);
    try {
      return await unlessCancelled(transport.handleRequest(raw), raw.signal);
    } finally {
      // This also cancels the calls of a client that has left.
      await server.close();
    }
  });
  // The protocol's way to say that there is no stream of notifications, and no session to end.
  app.all("/mcp", (context) => {
    const error = { code: -32000, message: "This path takes only POST" };
    return context.json({ jsonrpc: "2.0", error, id: null }, 405, { Allow: "POST" });
  });
  return app;
}
