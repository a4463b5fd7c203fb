/** Defined by the build: the worker's bundle, relative to the main one. */
declare const BUNDLED_WORKER: string | undefined;

export const workerEntry: URL = new URL(
  typeof BUNDLED_WORKER === "string" ? BUNDLED_WORKER : "../worker.ts",
  import.meta.url,
);
