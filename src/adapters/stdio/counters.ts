import type { ErrorObject } from "../../services/protocol/results.ts";
import { version } from "../../services/protocol/version.ts";
import type { Tally } from "../../services/run/context.ts";

interface LastError {
  file: string | null;
  query: string | undefined;
  message: string;
  timestamp: number;
}

/** One client's counters, and the responses that report them. */
export class Counters {
  #filesProcessed = 0;
  #queries = 0;
  #errors = 0;
  #lastError: LastError | null = null;

  add({ files, queries }: Tally): void {
    this.#filesProcessed += files;
    this.#queries += queries;
  }

  addError({ file, message }: ErrorObject, query: unknown): void {
    this.#errors++;
    const text = typeof query === "string" ? query : undefined;
    this.#lastError = { file: file ?? null, query: text, message, timestamp: Date.now() };
  }

  /** As JSON. */
  stats(): string {
    return `{"filesProcessed":${this.#filesProcessed},"queries":${this.#queries}}`;
  }

  pong(): object {
    return { status: "pong", ...this.#totals(), memoryUsage: memoryUsage(), version, protocolVersion: 1 };
  }

  farewell(): object {
    const totals = this.#totals();
    return {
      status: "shutdown",
      message: `Parser shutting down after ${Math.round(totals.uptime / 1000)} seconds`,
      finalStats: { ...totals, lastError: this.#lastError, memoryUsage: memoryUsage() },
    };
  }

  #totals(): { uptime: number; filesProcessed: number; queries: number; errors: number } {
    const uptime = Math.round(performance.now());
    return { uptime, filesProcessed: this.#filesProcessed, queries: this.#queries, errors: this.#errors };
  }
}

function memoryUsage(): NodeJS.MemoryUsage {
  const { rss, heapTotal, heapUsed, external, arrayBuffers } = process.memoryUsage();
  return { rss, heapTotal, heapUsed, external, arrayBuffers };
}
