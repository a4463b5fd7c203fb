import { setImmediate as nextTurn } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { limitLines } from "./limit-lines.ts";
import { mcpServer } from "./mcp-server.ts";
import type { RestEndpoint } from "./rest-client.ts";

/** Serves one client on the standard streams. At the end of input, it answers what it has received. */
export async function serveMcpStdio(endpoint: RestEndpoint, maxMessageBytes: number): Promise<void> {
  const calls = new Set<Promise<unknown>>();
  const server = mcpServer(endpoint, (ended) => {
    calls.add(ended);
    void ended.then(() => calls.delete(ended));
  });
  const refuse = (code: ErrorCode, message: string): void =>
    void transport.send({ jsonrpc: "2.0", error: { code, message } });
  // The SDK's own limit would end the conversation.
  const input = limitLines(maxMessageBytes, () =>
    refuse(ErrorCode.InvalidRequest, `The message is over the limit of ${maxMessageBytes} bytes (--max-message-bytes)`),
  );
  const transport = new StdioServerTransport(input, process.stdout, { maxBufferSize: Number.POSITIVE_INFINITY });
  transport.onerror = () => refuse(ErrorCode.ParseError, "The line is not a JSON-RPC message");
  // The SDK adds a listener for each answer that waits for a slow reader.
  process.stdout.setMaxListeners(0);
  await server.connect(transport);
  await new Promise((resolve) => {
    process.stdin.on("error", resolve).pipe(input).on("end", resolve);
    process.stdout.on("error", resolve);
  });
  // The SDK takes a moment to start a call, and to send its answer.
  await nextTurn();
  await Promise.all(calls);
  await nextTurn();
  await new Promise((flushed) => process.stdout.write("", flushed));
}
