export { connectDaemon, DaemonClient } from "./client.ts";
export { DaemonError, type DaemonErrorKind } from "./error.ts";
export type * from "./types.ts";
