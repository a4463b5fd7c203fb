import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { LoraxError } from "../../core/errors.ts";
import { listen, type Port } from "../../host/listen.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import { refusalResponse } from "./errors.ts";
import { bearerToken, limitRequests, refuseForeign, requireToken } from "./guards.ts";
import { readBody } from "./read-body.ts";
import { sendAnswers } from "./send-answers.ts";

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
  /** By path. They need no token, since they tell nothing of the user's files. */
  pages?: Record<string, (request: Request) => Response>;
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
  const app = guarded(daemon, site);
  const respond = getRequestListener((request, env) => app.fetch(request, env as HttpBindings), {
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
  server.on("connection", (socket) =>
    socket.once("close", () => {
      // Node tells only the first of a connection's waiting responses.
      for (const response of unanswered) if (response.req.socket === socket && !response.socket) response.emit("close");
    }),
  );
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

function guarded(daemon: Daemon, { routes, open = [], pages }: Site): Hono<{ Bindings: HttpBindings }> {
  const { access, services, backlog } = daemon;
  const failure = (error: Error): Response => refusalResponse(LoraxError.from(error));
  const inner = new Hono().route("/", routes).onError(failure);
  inner.notFound(({ req }) => refusalResponse(new LoraxError("NotFound", `No such path: ${req.path.slice(0, 200)}`)));
  const send = sendAnswers(backlog);

  const app = new Hono<{ Bindings: HttpBindings }>().onError(failure);
  app.use(refuseForeign(access));
  for (const [path, page] of Object.entries(pages ?? {})) {
    app.get(path, ({ req, env }) => send(() => page(req.raw), req.raw.signal, env));
  }
  for (const path of open) app.get(path, ({ req }) => inner.fetch(req.raw));
  app.use(requireToken(access), limitRequests(daemon));
  app.all("*", async ({ req, env }) => {
    const { url, method, headers, signal } = req.raw;
    const body = method === "POST" ? await readBody(env.incoming, services.settings.maxMessageBytes) : undefined;
    return send(() => inner.fetch(new Request(url, { method, headers, signal, body })), signal, env);
  });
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
