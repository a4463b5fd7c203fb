import { setImmediate as nextTurn } from "node:timers/promises";
import {
  deserializeMessage,
  type JSONRPCMessage,
  ProtocolErrorCode,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { runtime } from "../../host/runtime.ts";
import { LineStream } from "../../services/protocol/line-stream.ts";
import { mcpServer } from "./mcp-server.ts";
import type { RestEndpoint } from "./rest-client.ts";

/**
 * Serves one client on the standard streams. The SDK's own transport would pass over a bad line in silence, end the
 * conversation at a long one, and leave calls unanswered at the end of input.
 */
export async function serveMcpStdio(endpoint: RestEndpoint, maxMessageBytes: number): Promise<void> {
  const output = runtime.standardOutput().getWriter();
  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    send: (message) => output.write(serializeMessage(message)).catch(() => {}),
  };
  const calls = new Set<Promise<unknown>>();
  const onCall = (ended: Promise<unknown>): void => {
    calls.add(ended);
    void ended.then(() => calls.delete(ended));
  };
  serveStdio(() => mcpServer(endpoint, onCall), { transport });
  await Promise.race([receive(transport, maxMessageBytes), output.closed]).catch(() => {});
  // The SDK takes a moment to start a call, and to send its answer.
  await nextTurn();
  await Promise.all(calls);
  await nextTurn();
  await output.close().catch(() => {});
}

async function receive(transport: Transport, maxBytes: number): Promise<void> {
  const refuse = (code: ProtocolErrorCode, message: string): void =>
    void transport.send({ jsonrpc: "2.0", error: { code, message } });
  let isTooLong = false;
  for await (const lines of runtime.standardInput().pipeThrough(new LineStream(maxBytes))) {
    for (const { text, complete } of lines) {
      if (complete && !isTooLong && text.trim()) {
        const message = messageIn(text);
        if (message) transport.onmessage?.(message);
        else refuse(ProtocolErrorCode.ParseError, "The line is not a JSON-RPC message");
      } else if (!complete && !isTooLong) {
        refuse(
          ProtocolErrorCode.InvalidRequest,
          `The message is over the limit of ${maxBytes} bytes (--max-message-bytes)`,
        );
      }
      isTooLong = !complete;
    }
  }
}

function messageIn(line: string): JSONRPCMessage | undefined {
  try {
    return deserializeMessage(line);
  } catch {
    return undefined;
  }
}
