import type { DaemonFault } from "./types.ts";

/** What went wrong, by what a caller can do about it. */
export type DaemonErrorKind =
  /** No daemon answers at the socket, or it has gone. */
  | "unavailable"
  /** The daemon speaks no version of the API that this client does. */
  | "incompatible"
  | "invalid"
  | "not-found"
  | "denied"
  /** A limit was reached, or the thing is in use. The same call may work later. */
  | "busy"
  | "cancelled"
  | "timeout"
  | "internal";

/** The one error that the daemon's client throws. */
export class DaemonError extends Error {
  readonly kind: DaemonErrorKind;
  /** The daemon's own account, if the call reached one of its services. */
  readonly fault: DaemonFault | undefined;

  constructor(kind: DaemonErrorKind, message: string, fault?: DaemonFault) {
    super(message);
    this.name = "DaemonError";
    this.kind = kind;
    this.fault = fault;
  }
}
