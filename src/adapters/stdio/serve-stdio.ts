import { LineStream } from "../../services/protocol/line-stream.ts";
import type { Services } from "../../services/services.ts";
import { type Frame, MessageStream } from "./message-stream.ts";
import { Session } from "./session.ts";
import { Utf8Stream } from "./utf8-stream.ts";

/** Speaks the protocol until `shutdown` or the end of the input. Rejects as soon as the output fails. */
export function serveStdio(
  input: ReadableStream<Uint8Array>,
  output: WritableStream<string>,
  services: Services,
): Promise<void> {
  const { maxMessageBytes } = services.settings;
  const frames = input
    .pipeThrough(new Utf8Stream())
    .pipeThrough(new LineStream(maxMessageBytes))
    .pipeThrough(new MessageStream(maxMessageBytes));
  const writer = output.getWriter();
  return new Promise((resolve, reject) => {
    const session = new Session(services, (text) => writer.write(text).catch(reject));
    feed(frames.getReader(), session)
      .then(() => session.turns.drained())
      .then(resolve, reject);
  });
}

async function feed(reader: ReadableStreamDefaultReader<Frame[]>, session: Session): Promise<void> {
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    for (const frame of next.value) {
      if (session.lacksOperationsFor(frame)) await session.loadOperations();
      if (!session.receive(frame)) return;
    }
    await session.turns.room();
  }
}
