import type { Services } from "../services.ts";
import type { Roots } from "../sources/roots.ts";
import type { Access } from "./access.ts";
import type { Backlog } from "./backlog.ts";

/** What all listeners of one `loraxd serve` share. */
export interface Daemon {
  services: Services;
  roots: Roots;
  access: Access;
  /** How many requests one listener may have under way. */
  maxRequests: number;
  backlog: Backlog;
  /** Those that have started, by name. */
  listeners: ReadonlyMap<string, Listener>;
  /** Aborts during shutdown, when the work in hand has had its time to finish. */
  cancelled: AbortSignal;
  /** Begins the shutdown. */
  stop(): void;
}

/** One way in. */
export interface Listener {
  /** What a client connects to: a URL, or a socket's path. */
  address: string;
  /** Takes no more clients, and resolves when the work in hand has been answered. */
  close(): Promise<void>;
}
