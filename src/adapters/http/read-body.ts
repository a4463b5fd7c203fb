import type { IncomingMessage } from "node:http";
import { LoraxError } from "../../core/errors.ts";
import { cancelledError } from "../../services/run/stop-reasons.ts";

/** Many clients cannot read a refusal until they have sent everything, so it waits this long for them. */
const lingerMs = 500;

/** Reads a POST's body, or refuses it. Hono's own limit leaves the rest unread, which breaks the connection. */
export async function readBody(incoming: IncomingMessage, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const body = await readUpTo(incoming, maxBytes);
  if (body) return body;
  throw new LoraxError("MessageTooLarge", `The body is over the limit of ${maxBytes} bytes`, {
    hint: "Raise the limit with --max-message-bytes.",
  });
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
