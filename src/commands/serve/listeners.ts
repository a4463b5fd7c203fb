import { serveGrpc } from "../../adapters/grpc/serve-grpc.ts";
import { playgroundPages } from "../../adapters/http/playground-pages.ts";
import { inProcess, restApi } from "../../adapters/http/rest-api.ts";
import { serveHttp } from "../../adapters/http/serve-http.ts";
import { acceptWebSockets } from "../../adapters/lsp/network.ts";
import { mcpRoutes } from "../../adapters/mcp/mcp-routes.ts";
import { socketPath } from "../../host/socket-path.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import type { Arguments, Flags } from "../command.ts";
import { readPort, socketFlag } from "../daemon-flags.ts";
import { lspListener } from "./lsp-listeners.ts";

export interface ListenerKind {
  name: string;
  flags: Flags;
  /** Gives nothing if the flags turn it off. */
  start(daemon: Daemon, args: Arguments): Promise<Listener | undefined>;
}

/** The ways into the daemon, in the order in which they start. */
export const listenerKinds: ListenerKind[] = [
  // First, so that a second daemon hears that one is running, and not that a port is in use.
  { name: "gRPC", flags: socketFlag, start: (daemon, args) => serveGrpc(daemon, socketPath(args.text("socket"))) },
  {
    name: "REST",
    flags: { port: { value: "n", help: "the port for REST; 0 picks a free one (7778)" } },
    start: (daemon, args) =>
      serveHttp(daemon, {
        port: readPort(args, "port", 7778),
        routes: restApi(daemon),
        open: ["/api/health"],
        pages: playgroundPages,
        upgrades: { "/lsp": acceptWebSockets(daemon) },
      }),
  },
  lspListener,
  {
    name: "MCP",
    flags: { "mcp-port": { value: "n", help: "the port for MCP; 0 picks a free one (7779)" } },
    async start(daemon, args) {
      const routes = mcpRoutes(inProcess(restApi(daemon)), daemon.services.settings.maxMessageBytes);
      const listener = await serveHttp(daemon, { port: readPort(args, "mcp-port", 7779), routes });
      return { ...listener, address: `${listener.address}/mcp` };
    },
  },
];
