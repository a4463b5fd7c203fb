import { builtins } from "./builtins.ts";
import type { Runtime } from "./runtime.ts";
import { workerEntry } from "./worker-entry.ts";

export const nodeRuntime: Runtime = {
  startThread() {
    const worker = new builtins.workerThreads.Worker(workerEntry);
    return {
      send: (message) => worker.postMessage(message),
      onMessage: (listener) => worker.on("message", listener),
      onDeath: (listener) => {
        worker.on("error", (error) => listener(error instanceof Error ? error.message : String(error)));
        worker.on("exit", (code) => listener(`exit code ${code}`));
      },
      kill: () => void worker.terminate(),
    };
  },

  parentChannel() {
    const port = builtins.workerThreads.parentPort;
    if (!port) throw new Error("This module runs only as a worker");
    return { send: (message) => port.postMessage(message), onMessage: (listener) => port.on("message", listener) };
  },

  standardInput() {
    const chunks: AsyncIterator<Uint8Array> = process.stdin[Symbol.asyncIterator]();
    return new ReadableStream({
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    });
  },

  standardOutput() {
    // The write's callback gets the same error.
    process.stdout.on("error", () => {});
    return new WritableStream({
      write: (text) =>
        new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve()))),
    });
  },

  gunzip: (bytes) => builtins.zlib.gunzipSync(bytes, { chunkSize: 256 * 1024 }),

  // V8 offers one only behind a flag.
  collectGarbage() {},
};
