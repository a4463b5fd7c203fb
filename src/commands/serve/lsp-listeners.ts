import { listenOnTcp } from "../../adapters/lsp/network.ts";
import { serveConnection } from "../../adapters/lsp/serve-connection.ts";
import { streamTransport } from "../../adapters/lsp/stream-transport.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import { readPort } from "../daemon-flags.ts";
import { usageError } from "../read-arguments.ts";
import type { ListenerKind } from "./listeners.ts";

/** LSP beside the WebSocket, which is a part of the REST port. */
export const lspListener: ListenerKind = {
  name: "LSP",
  flags: {
    lsp: { value: "tcp|stdio|off", help: "where to serve LSP, besides the WebSocket at /lsp (tcp)" },
    "lsp-port": { value: "n", help: "the TCP port for LSP; 0 picks a free one (7777)" },
  },
  async start(daemon, args) {
    const way = args.text("lsp") ?? "tcp";
    if (way === "tcp") return listenOnTcp(daemon, readPort(args, "lsp-port", 7777));
    if (way === "stdio") return listenOnStdio(daemon);
    if (way === "off") return undefined;
    throw usageError(`--lsp takes tcp, stdio or off, but got "${way}"`);
  },
};

/** The editor started the daemon, and so the daemon ends with it. */
function listenOnStdio({ services, roots, stop }: Daemon): Listener {
  serveConnection(streamTransport(process.stdin, process.stdout), { services, roots, isParent: true })
    .catch((error) => process.stderr.write(`${error}\n`))
    .finally(stop);
  return { address: "stdio", close: async () => {} };
}
