import { parentPort, Worker } from "node:worker_threads";
import { workerEntry } from "./worker-entry.ts";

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

/** Starts src/worker.ts on a thread of its own. */
export function startThread<Sent, Received>(): Thread<Sent, Received> {
  const worker = new Worker(workerEntry);
  return {
    send: (message) => worker.postMessage(message),
    onMessage: (listener) => worker.on("message", listener),
    onDeath: (listener) => {
      worker.on("error", (error) => listener(error instanceof Error ? error.message : String(error)));
      worker.on("exit", (code) => listener(`exit code ${code}`));
    },
    kill: () => void worker.terminate(),
  };
}

/** The channel from a worker to the thread that started it. */
export function parentChannel<Sent, Received>(): Channel<Sent, Received> {
  const port = parentPort;
  if (!port) throw new Error("This module runs only as a worker");
  return { send: (message) => port.postMessage(message), onMessage: (listener) => port.on("message", listener) };
}
