import type { Socket } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import { type Backlog, type Reader, smallBytes } from "../../services/daemon/backlog.ts";
import { GarbageMeter } from "../../services/index/garbage-meter.ts";

/** How long a client may read nothing of its answer. */
const patienceMs = 30_000;

type Answerer = () => Response | Promise<Response>;

/** Gives a function that makes an answer, and hands it over as fast as its client reads. */
export function sendAnswers(
  backlog: Backlog,
): (answer: Answerer, signal: AbortSignal, env: HttpBindings) => Promise<Response> {
  const readers = new WeakMap<Socket, Reader>();
  const garbage = new GarbageMeter();
  const readerOf = (socket: Socket): Reader => {
    let reader = readers.get(socket);
    if (!reader) {
      reader = backlog.reader(() => socket.destroy(), patienceMs);
      readers.set(socket, reader);
      if (socket.destroyed) reader.close();
      else socket.once("close", reader.close);
    }
    return reader;
  };

  return async (answer, signal, { incoming, outgoing }) => {
    const queue = (response: Response, body: Uint8Array<ArrayBuffer>): Response => {
      const reader = readerOf(incoming.socket);
      let unsent = body.length;
      reader.queued(unsent);
      garbage.add(unsent);
      outgoing.once("close", () => reader.sent(unsent));
      if (unsent === 0) return new Response(null, response);
      response.headers.set("Content-Length", String(unsent));
      if (unsent <= smallBytes) return new Response(body, response);
      const onSent = (): void => {
        reader.sent(smallBytes);
        unsent -= smallBytes;
      };
      return new Response(inPieces(body, onSent), response);
    };
    const queueWhole = async (response: Response): Promise<Response> => queue(response, await response.bytes());
    const queueIfRoom = async (): Promise<Response | number> => {
      const response = await answer();
      // Where the length is stated, an answer that must wait is not even encoded.
      const stated = Number(response.headers.get("Content-Length"));
      if (stated > 0) return backlog.hasRoom(stated) ? backlog.keepingRoom(stated, () => queueWhole(response)) : stated;
      const body = await response.bytes();
      return backlog.hasRoom(body.length) ? queue(response, body) : body.length;
    };
    const first = await queueIfRoom();
    if (first instanceof Response) return first;
    // A waiting answer would hold its memory. The ports only read, so it is made again when there is room.
    return backlog.withRoom(first, signal, async () => queueWhole(await answer()));
  };
}

/** The server asks for a piece when the system has taken the one before. */
function inPieces(body: Uint8Array, onSent: () => void): ReadableStream<Uint8Array> {
  let start = 0;
  return new ReadableStream(
    {
      pull(controller) {
        if (start > 0) onSent();
        controller.enqueue(body.subarray(start, start + smallBytes));
        start += smallBytes;
        if (start >= body.length) controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}
