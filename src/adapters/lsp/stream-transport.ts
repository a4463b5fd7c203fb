import type { Writable } from "node:stream";
import { frame, readFrames } from "../../services/protocol/frames.ts";
import type { Transport } from "./serve-connection.ts";

/** LSP's own framing, on a pipe or a socket. */
export function streamTransport(input: AsyncIterable<Uint8Array>, output: Writable): Transport {
  // A write's callback gets the same error, and the end of the input follows.
  output.on("error", () => {});
  let sent = Promise.resolve();
  return {
    async *read(maxBytes) {
      for await (const message of readFrames(input, maxBytes)) {
        // A client that does not read its answers is not read either.
        if (output.writableLength > maxBytes()) await sent;
        yield message;
      }
    },
    send(message) {
      sent = new Promise((resolve) => output.write(frame(message), () => resolve()));
      return sent;
    },
  };
}
