import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { LoraxError } from "../../core/errors.ts";
import { cancelledError } from "../../services/run/stop-reasons.ts";
import { refusalResponse } from "./errors.ts";

/** Many clients cannot read a refusal until they have sent everything, so it waits this long for them. */
const lingerMs = 500;

/** Reads a POST's body, or refuses it. Hono's own limit leaves the rest unread, which breaks the connection. */
export function limitBody(maxBytes: number): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const tooLarge = new LoraxError("MessageTooLarge", `The body is over the limit of ${maxBytes} bytes`, {
    hint: "Raise the limit with --max-message-bytes.",
  });
  return async ({ req, env }, next) => {
    const { url, method, headers, signal } = req.raw;
    if (method !== "POST") return next();
    const body = await readUpTo(env.incoming, maxBytes);
    if (!body) return refusalResponse(tooLarge);
    req.raw = new Request(url, { method, headers, signal, body });
    return next();
  };
}

/** Gives nothing for a larger body, which goes on being read and dropped. */
function readUpTo(incoming: IncomingMessage, maxBytes: number): Promise<Buffer<ArrayBuffer> | undefined> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] | undefined = [];
    let length = 0;
    const giveUp = (): void => {
      chunks = undefined;
      setTimeout(resolve, lingerMs, undefined);
    };
    if (Number(incoming.headers["content-length"]) > maxBytes) giveUp();
    incoming.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (chunks && length > maxBytes) giveUp();
      chunks?.push(chunk);
    });
    incoming.on("end", () => resolve(chunks && Buffer.concat(chunks)));
    for (const event of ["error", "close"]) incoming.on(event, () => reject(cancelledError()));
  });
}
