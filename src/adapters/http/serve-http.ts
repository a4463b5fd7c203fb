import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { LoraxError } from "../../core/errors.ts";
import { listen, type Port } from "../../host/listen.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import { refusalResponse } from "./errors.ts";
import { bearerToken, limitRequests, refuseForeign, requireToken } from "./guards.ts";
import { limitBody } from "./limit-body.ts";

/**
 * Takes over a connection whose `Host` and `Origin` have passed. A browser cannot send a token here, so unless the
 * client is `authorized` the handler must ask for one in its own protocol.
 */
export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer, authorized: boolean) => void;

/** What one HTTP port serves. */
export interface Site {
  port: Port;
  /** Behind all guards. */
  routes: Hono;
  /** The paths of `routes` that need no token. */
  open?: readonly string[];
  /** Answers a GET that needs no token, since it tells nothing of the user's files. */
  pages?(request: Request): Response | undefined | Promise<Response | undefined>;
  /** By path, such as `/lsp`. */
  upgrades?: Record<string, Upgrade>;
}

const maxConnections = 2048;
const serverOptions = {
  requestTimeout: 30_000,
  // Java's client and `curl --http2` offer an upgrade to HTTP/2 with each ordinary request.
  shouldUpgradeCallback: ({ headers }: IncomingMessage): boolean => headers.upgrade?.toLowerCase() === "websocket",
};

/** Serves a site behind the daemon's guards. */
export async function serveHttp(daemon: Daemon, site: Site): Promise<Listener> {
  const respond = getRequestListener(guarded(daemon, site).fetch, {
    overrideGlobalObjects: false,
    // It would cut off a client that is still sending a refused body. The request timeout bounds those.
    autoCleanupIncoming: false,
    errorHandler: () => refusalResponse(new LoraxError("AccessDenied", "The Host header or the URL is not valid")),
  });
  const unanswered = new Set<ServerResponse>();
  const server = createServer(serverOptions, (request, response) => {
    unanswered.add(response);
    response.on("close", () => unanswered.delete(response));
    void respond(request, response);
  });
  server.maxConnections = maxConnections;
  const upgraded = site.upgrades ? acceptUpgrades(server, daemon, site.upgrades) : [];
  const address = `http://${await listen(server, daemon.access.host, site.port)}`;
  return {
    address,
    async close() {
      server.close();
      for (const socket of upgraded) socket.destroy();
      for (const response of unanswered) await new Promise((resolve) => response.once("close", resolve));
      server.closeAllConnections();
    },
  };
}

function guarded({ access, services, maxRequests }: Daemon, { routes, open = [], pages }: Site): Hono {
  const app = new Hono();
  app.use(refuseForeign(access));
  if (pages) app.get("*", async ({ req }, next) => (await pages(req.raw)) ?? next());
  for (const path of open) app.get(path, ({ req }) => routes.fetch(req.raw));
  app.use(requireToken(access), limitRequests(maxRequests), limitBody(services.settings.maxMessageBytes));
  app.route("/", routes);
  app.notFound(({ req }) => refusalResponse(new LoraxError("NotFound", `No such path: ${req.path.slice(0, 200)}`)));
  app.onError((error) => refusalResponse(LoraxError.from(error)));
  return app;
}

/** Returns the connections that are taken over, as they come and go. */
function acceptUpgrades(server: Server, { access }: Daemon, upgrades: Record<string, Upgrade>): Set<Duplex> {
  const byPath = new Map(Object.entries(upgrades));
  const sockets = new Set<Duplex>();
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    const { host, origin, authorization } = request.headers;
    const upgrade = byPath.get(request.url?.split("?")[0] ?? "");
    const isForeign = access.refusal(host, origin) !== undefined;
    if (isForeign || !upgrade) {
      socket.end(
        `HTTP/1.1 ${isForeign ? "403 Forbidden" : "404 Not Found"}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
      );
      return;
    }
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    upgrade(request, socket, head, access.acceptsToken(bearerToken(authorization)));
  });
  return sockets;
}
