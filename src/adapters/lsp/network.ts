// The daemon's two network listeners for LSP.
import type { IncomingMessage } from "node:http";
import { createServer, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { listen, type Port } from "../../host/listen.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import { maxMessageBytes, serveConnection, type Transport } from "./serve-connection.ts";
import { streamTransport } from "./stream-transport.ts";

const maxClients = 256;

/** Resolves when the client is done, however that came about. */
async function serveClient(transport: Transport, socket: Duplex, daemon: Daemon, authorized: boolean): Promise<void> {
  const { services, roots, access, maxRequests, backlog } = daemon;
  // An editor may be suspended for days, so it is dropped only when it is in the way.
  const reader = backlog.reader(() => socket.destroy());
  const send = async (message: string): Promise<void> => {
    reader.queued(message.length);
    await transport.send(message);
    reader.sent(message.length);
  };
  socket.once("close", reader.close);
  const acceptsToken = authorized ? undefined : (given: unknown): boolean => access.acceptsToken(given);
  try {
    await serveConnection({ ...transport, send }, { services, roots, maxRequests, acceptsToken });
  } catch (error) {
    services.log("info", "LSP client dropped", { reason: String(error) });
  }
}

export async function listenOnTcp(daemon: Daemon, port: Port): Promise<Listener> {
  const sockets = new Set<Socket>();
  // A client may close its side and still read the answers.
  const server = createServer({ noDelay: true, allowHalfOpen: true }, async (socket) => {
    sockets.add(socket);
    const input = socket.iterator({ destroyOnReturn: false });
    await serveClient(streamTransport(input, socket), socket, daemon, daemon.access.token === undefined);
    sockets.delete(socket);
    socket.destroy();
  });
  server.maxConnections = maxClients;
  return {
    address: `tcp://${await listen(server, daemon.access.host, port)}`,
    async close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Gives the function that takes over an HTTP connection whose `Host` and `Origin` have passed. */
export function acceptWebSockets(
  daemon: Daemon,
): (request: IncomingMessage, socket: Duplex, head: Buffer, authorized: boolean) => void {
  const maxPayload = maxMessageBytes(daemon.services.settings);
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload });
  let clients = 0;
  return (request, socket, head, authorized) =>
    server.handleUpgrade(request, socket, head, async (webSocket) => {
      webSocket.on("error", () => webSocket.terminate());
      if (clients >= maxClients) return webSocket.close(tryAgainLater, "Too many clients");
      clients++;
      await serveClient(webSocketTransport(webSocket), socket, daemon, authorized);
      clients--;
      webSocket.close();
    });
}

const tryAgainLater = 1013;
/** A waiting message takes this much besides its text. */
const overheadBytes = 100;

/** One JSON-RPC message in each WebSocket message. It cannot be paused, so a client far ahead or behind is dropped. */
function webSocketTransport(webSocket: WebSocket): Transport {
  return {
    async *read(maxBytes) {
      const waiting: Buffer[] = [];
      let waitingBytes = 0;
      let wake = (): void => {};
      webSocket.on("close", () => wake());
      webSocket.on("message", (data: Buffer) => {
        waitingBytes += data.length + overheadBytes;
        if (waitingBytes + webSocket.bufferedAmount > 4 * maxBytes()) webSocket.terminate();
        else waiting.push(data);
        wake();
      });
      while (waiting.length > 0 || webSocket.readyState === webSocket.OPEN) {
        if (waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        for (const data of waiting.splice(0)) {
          yield data.length > maxBytes() ? { size: data.length, maxBytes: maxBytes() } : data.toString();
          waitingBytes -= data.length + overheadBytes;
        }
      }
    },
    send: (message) => new Promise((resolve) => webSocket.send(message, () => resolve())),
  };
}
