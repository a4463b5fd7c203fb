import { serveConnection } from "../adapters/lsp/serve-connection.ts";
import { streamTransport } from "../adapters/lsp/stream-transport.ts";
import type { Command } from "./command.ts";

export const lsp: Command = {
  operands: "",
  flags: { stdio: { help: "changes nothing; some editors add it" } },
  run(_args, services) {
    services.pool.warm(1);
    return serveConnection(streamTransport(process.stdin, process.stdout), { services, isParent: true });
  },
};
