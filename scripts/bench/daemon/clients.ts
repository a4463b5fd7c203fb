// One client of each protocol. Each finds the functions of one name, in its own way.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { TextContent } from "@modelcontextprotocol/sdk/types.js";
import { connectDaemon, type DaemonClient } from "../../../src/clients/typescript/daemon/index.ts";
import type { ResultOf } from "../../../src/clients/typescript/protocol.ts";
import type { Capture } from "../../../src/core/model.ts";
import { type Addresses, headers, post } from "./running-daemon.ts";

export interface Finder {
  /** Gives the text of each function of this name in a Python file. */
  find(file: string, name: string): Promise<string[]>;
  close(): void | Promise<void>;
}

const language = "python";

export function queryFor(name: string): string {
  return `(function_definition name: (_) @name (#eq? @name "${name}")) @whole`;
}

/** Creates a session, runs it to its end and closes it. Gives the first capture of each match. */
export async function runSession(
  client: DaemonClient,
  workspaceId: string,
  query: string,
  paths?: string[],
): Promise<string[]> {
  const session = await client.createSession(workspaceId, { language, query });
  const execution = await client.startExecution(session.id, { paths });
  const texts: string[] = [];
  for await (const event of client.watchExecution(execution.id)) {
    if (event.kind === "match") texts.push(event.match.captures[0]?.text ?? "");
  }
  await client.closeSession(session.id);
  return texts;
}

async function overGrpc(addresses: Addresses): Promise<Finder> {
  const client = await connectDaemon({ socket: addresses.gRPC });
  const { id } = await client.openWorkspace();
  return { find: (file, name) => runSession(client, id, queryFor(name), [file]), close: () => client.close() };
}

async function overRest(addresses: Addresses): Promise<Finder> {
  return {
    async find(file, name) {
      const { matches } = await post<ResultOf<"execute">>(addresses, "execute", {
        language,
        query: queryFor(name),
        paths: [file],
      });
      return matches.map(({ captures }) => (captures.whole as Capture).text ?? "");
    },
    close() {},
  };
}

async function overMcp(addresses: Addresses): Promise<Finder> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(addresses.MCP), { requestInit: { headers } }));
  return {
    async find(path, name) {
      const { content } = await client.callTool({
        name: "query",
        arguments: { language, query: queryFor(name), path },
      });
      return (content as TextContent[]).flatMap(({ text }) => text.match(/(?<=@whole ).*(?= \|)/g) ?? []);
    },
    close: () => client.close(),
  };
}

export const protocols: ((addresses: Addresses) => Promise<Finder>)[] = [overGrpc, overRest, overMcp];
