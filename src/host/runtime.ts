import { bunRuntime } from "./bun-runtime.ts";
import { nodeRuntime } from "./node-runtime.ts";

/** One end of the channel between two threads. */
export interface Channel<Sent, Received> {
  send(message: Sent): void;
  onMessage(listener: (message: Received) => void): void;
}

export interface Thread<Sent, Received> extends Channel<Sent, Received> {
  /** Called when the thread ends by itself. */
  onDeath(listener: (reason: string) => void): void;
  kill(): void;
}

/** What Bun does much faster in its own way than through Node's API, which Deno and Node use. */
export interface Runtime {
  /** Starts src/worker.ts on a thread of its own. */
  startThread<Sent, Received>(): Thread<Sent, Received>;
  /** The channel from a worker to the thread that started it. */
  parentChannel<Sent, Received>(): Channel<Sent, Received>;
  /** It is read only as fast as the stream is. */
  standardInput(): ReadableStream<Uint8Array>;
  /** A write ends when the system has taken it, and fails once the reader has gone. */
  standardOutput(): WritableStream<string>;
  gunzip(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer>;
  /** A full collection of this thread's heap, where the runtime offers one. */
  collectGarbage(): void;
}

export const runtime: Runtime = typeof Bun === "undefined" ? nodeRuntime : bunRuntime;
