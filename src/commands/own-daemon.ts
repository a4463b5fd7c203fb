import { request as httpRequest, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { connectDaemon, DaemonError, type DaemonInfo } from "../clients/typescript/daemon/index.ts";

/**
 * Sends a request, with the token if it is for this user's own daemon. Any user can listen on a port that is free,
 * so the daemon's socket is asked anew for each request.
 */
export async function fetchWithOwnToken(request: Request, socket: string | undefined): Promise<Response> {
  const { token, listeners = [] } = (await describeDaemon(socket)) ?? {};
  const rest = listeners.find(({ name }) => name === "REST");
  const target = rest && ownAddress(new URL(request.url), new URL(rest.address));
  if (!token || !target) return fetch(request);
  const { method, signal } = request;
  const headers = { ...Object.fromEntries(request.headers), Authorization: `Bearer ${token}` };
  const body = await request.text();
  // `fetch` would show the token to the proxy in HTTP_PROXY.
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    httpRequest(target, { method, headers, signal, agent: false }, resolve).on("error", reject).end(body);
  });
  return new Response(await text(answer), { status: answer.statusCode });
}

async function describeDaemon(socket: string | undefined): Promise<DaemonInfo | undefined> {
  try {
    const daemon = await connectDaemon({ socket });
    return await daemon.info({ timeoutMs: 10_000 }).finally(() => daemon.close());
  } catch (error) {
    if (error instanceof DaemonError) return undefined;
    throw error;
  }
}

/** The loopback address that a daemon holds by listening on all. Windows lets another user take it. */
const loopbackOf: Record<string, string> =
  process.platform === "win32" ? {} : { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" };

/** `localhost` stands for two addresses, of which the daemon holds one. The request must go to that one. */
function ownAddress(asked: URL, listening: URL): URL | undefined {
  const held = loopbackOf[listening.hostname] ?? listening.hostname;
  const names = [listening.hostname, held, ...(["127.0.0.1", "[::1]"].includes(held) ? ["localhost"] : [])];
  if (asked.protocol !== "http:" || asked.port !== listening.port || !names.includes(asked.hostname)) return undefined;
  return Object.assign(new URL(asked), { hostname: held });
}
