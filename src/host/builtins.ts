// Loading one of these takes Bun 1 to 6 ms, and a whole start takes about 7. So each is loaded when it is first used.
export const builtins = {
  get fs(): typeof import("node:fs") {
    return process.getBuiltinModule("node:fs");
  },
  get os(): typeof import("node:os") {
    return process.getBuiltinModule("node:os");
  },
  /** Node 20 has none, and gives `undefined`. */
  get sqlite(): typeof import("node:sqlite") {
    return process.getBuiltinModule("node:sqlite");
  },
  get url(): typeof import("node:url") {
    return process.getBuiltinModule("node:url");
  },
  get util(): typeof import("node:util") {
    return process.getBuiltinModule("node:util");
  },
  get workerThreads(): typeof import("node:worker_threads") {
    return process.getBuiltinModule("node:worker_threads");
  },
  get zlib(): typeof import("node:zlib") {
    return process.getBuiltinModule("node:zlib");
  },
};
