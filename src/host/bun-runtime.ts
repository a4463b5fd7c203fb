import type { Runtime } from "./runtime.ts";
import { workerEntry } from "./worker-entry.ts";

export const bunRuntime: Runtime = {
  startThread() {
    const worker = new Worker(workerEntry);
    return {
      send: (message) => worker.postMessage(message),
      onMessage: (listener) => worker.addEventListener("message", ({ data }) => listener(data)),
      onDeath: (listener) => {
        worker.addEventListener("error", ({ message }) => listener(message));
        worker.addEventListener("close", () => listener("it exited"));
      },
      kill: () => worker.terminate(),
    };
  },

  parentChannel() {
    return {
      send: (message) => self.postMessage(message),
      onMessage: (listener) => self.addEventListener("message", ({ data }) => listener(data)),
    };
  },

  standardInput: () => Bun.stdin.stream(),

  standardOutput() {
    const sink = Bun.stdout.writer();
    return new WritableStream({
      async write(text) {
        await Promise.all([sink.write(text), sink.flush()]);
      },
    });
  },

  gunzip: (bytes) => Bun.gunzipSync(bytes, { library: "libdeflate" }),

  collectGarbage: () => Bun.gc(true),
};
