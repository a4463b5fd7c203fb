import {
  type CallToolResult,
  type Tool as ListedTool,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from "@modelcontextprotocol/server";
import { toJsonSchema } from "@valibot/to-json-schema";
import { LoraxError } from "../../core/errors.ts";
import { describeError } from "../../services/operations/text/page.ts";
import type { Ask, Tool } from "../../services/operations/tools/tool.ts";
import { sortFields, validateRequest } from "../../services/protocol/read-request.ts";
import { reword } from "../../services/protocol/reword.ts";
import { version } from "../../services/protocol/version.ts";
import { forAgents } from "./hints.ts";
import { type RestEndpoint, restClient } from "./rest-client.ts";
import { toolsFor } from "./tools.ts";

function listed([name, { title, description, input }]: [string, Tool]): ListedTool {
  const { $schema: _dialect, ...schema } = toJsonSchema(input, { errorMode: "ignore" });
  const annotations = { readOnlyHint: !("write" in input.entries), openWorldHint: false };
  return { name, title, description, inputSchema: schema as ListedTool["inputSchema"], annotations };
}

const readingTools = toolsFor(false);

const instructions =
  "loraxd reads source code by its syntax, and sees edits as they are saved. Start with map: one page on the project and " +
  "its most used definitions. Then read_definition shows one, references who uses it (with depth 2, also who uses those), " +
  "and calls what it calls. find_symbol finds a name, outline lists a file, and diff lists what changed since a revision. " +
  "To find code by example, use search; for more, write a query: syntax_tree on a small example shows the node names. " +
  "Paths are relative to the project's root, and lines count from 1.";

/**
 * An MCP server whose tools call the REST API. It is the SDK's lower-level one, which takes JSON Schemas as they are.
 * `onCall` hears of each call, as a promise of its end.
 */
export function mcpServer(endpoint: RestEndpoint, onCall?: (ended: Promise<unknown>) => void): Server {
  const tools = endpoint.mayWrite ? toolsFor(true) : readingTools;
  const server = new Server({ name: "loraxd", version }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler("tools/list", () => ({ tools: [...tools].map(listed) }));
  server.setRequestHandler("tools/call", ({ params }, { mcpReq: { signal } }) => {
    const tool = tools.get(params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
    const result = call(tool, params.arguments ?? {}, restClient(endpoint, signal));
    onCall?.(result);
    return result;
  });
  return server;
}

/** A failure is a result too, so that the agent reads it and can correct its call. */
async function call(tool: Tool, given: object, ask: Ask): Promise<CallToolResult> {
  try {
    const { known, unknown } = sortFields(tool.input, Object.entries(given));
    if (unknown[0]) {
      const hint = `The arguments are ${Object.keys(tool.input.entries).join(", ")}.`;
      throw new LoraxError("InvalidRequest", `Unknown argument: ${unknown[0][0]}`, { hint });
    }
    const lines = await tool.run(validateRequest(tool.input, known), ask);
    return { content: [{ type: "text", text: lines.join("\n") }] };
  } catch (error) {
    const data = LoraxError.from(error).toData();
    const text = describeError({ ...data, hint: data.hint && reword(data.hint, forAgents) });
    return { content: [{ type: "text", text }], isError: true };
  }
}
