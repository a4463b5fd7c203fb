import type { LoraxError } from "../../../core/errors.ts";

export interface RunOptions {
  signal?: AbortSignal;
  /** From when a worker takes the task. */
  timeoutMs?: number;
  /** Tasks with one key go to one worker while that is prompt, because it may hold their state. */
  affinity?: string;
  /** The id of the language that the task will probably need, so that the workers can share its grammar. */
  language?: string;
}

/** A task from its submission to its answer. */
export interface Job {
  task: string;
  input: unknown;
  timeoutMs: number;
  affinity: string | undefined;
  language: string | undefined;
  /** Whether it waits at the worker that its affinity led to. */
  atHome?: boolean;
  /** How many workers died while they held it. */
  deaths: number;
  settled: boolean;
  resolve(output: unknown): void;
  reject(error: LoraxError): void;
}
