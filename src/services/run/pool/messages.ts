// What the pool and a worker say to each other.
import type { ErrorData } from "../../../core/errors.ts";
import type { Settings } from "../../settings.ts";

/** How many tasks a worker may hold. Handing over many at once saves messages. */
export const slotCount = 128;

/**
 * Memory that both threads see, because a busy worker reads no messages. A slot holds its task's ticket while
 * the task waits, the negated ticket once the worker has claimed it, and 0 when the pool has taken it back.
 * The cells after the slots hold the ticket of the task that is running, and the weight of the unread replies.
 */
export type Board = Int32Array<SharedArrayBuffer>;
export const runningCell = slotCount;
export const unreadCell = slotCount + 1;

export interface Assignment {
  ticket: number;
  slot: number;
  task: string;
  input: unknown;
  timeoutMs: number;
}

/** A compiled WASM asset. Workers that share one also share its machine code, which takes long to make. */
export interface SharedModule {
  name: string;
  module: WebAssembly.Module;
}

export type ToWorker = SharedModule | { board: Board; settings: Settings } | Assignment[];

export interface Reply {
  ticket: number;
  output?: unknown;
  error?: ErrorData;
}

export interface FromWorker {
  replies: Reply[];
  /** Their share of the board's `unreadCell`. */
  weight: number;
  /** Why the worker must be replaced. It takes no further task. */
  retire?: string;
}
