import { randomUUID } from "node:crypto";
import { LoraxError } from "../../core/errors.ts";
import { toErrorObject } from "../protocol/error-object.ts";
import type { ErrorObject } from "../protocol/results.ts";
import { unlessCancelled } from "../run/unless-cancelled.ts";
import type { ExecutionEvent, ExecutionState, ExecutionSummary, Match, RunReport } from "./model.ts";

/** A watcher has fallen behind if it spends this long on one event while more than `maxBacklog` wait. */
const patienceMs = 2000;
const maxBacklog = 1024;

/** One run of a session's query. `Executions` starts and closes it. */
export class Execution {
  readonly id: string = randomUUID();
  readonly sessionId: string;
  /** Resolves when the state is final. */
  readonly finished: Promise<void>;
  readonly #stop = new AbortController();
  #state: ExecutionState = "running";
  #report: RunReport = { truncated: false, errors: [], skipped: [], unparsed: [] };
  #error: ErrorObject | undefined;
  #matches: Match[] = [];
  #matchCount = 0;
  #bytes = 0;
  #news: { arrived: Promise<void>; announce(): void } | undefined;

  constructor(sessionId: string, run: (signal: AbortSignal) => Promise<RunReport>) {
    this.sessionId = sessionId;
    this.finished = run(this.#stop.signal).then(
      (report) => this.#finish("completed", report),
      (error) => this.#finish("failed", this.#report, toErrorObject(LoraxError.from(error), "query")),
    );
  }

  get matches(): readonly Match[] {
    return this.#matches;
  }

  get matchCount(): number {
    return this.#matchCount;
  }

  get bytes(): number {
    return this.#bytes;
  }

  summary(): ExecutionSummary {
    const { id, sessionId, matchCount } = this;
    return { id, sessionId, state: this.#state, matchCount, error: this.#error, ...this.#report };
  }

  /** Stops the run, and keeps the matches so far. It changes nothing once the state is final. */
  cancel(): void {
    this.#finish("cancelled", this.#report);
    this.#stop.abort();
  }

  /**
   * Every event from the start, whenever it is called. A watcher is only a place in the result: it has no buffer of
   * its own, and the run never waits for it.
   */
  async *watch(signal?: AbortSignal): AsyncGenerator<ExecutionEvent> {
    yield { kind: "started" };
    let index = 0;
    let stalled = false;
    while (index < this.#matchCount || this.#state === "running") {
      const match = this.#matches[index];
      const backlog = this.#matchCount - index;
      if (backlog === 0) {
        await unlessCancelled(this.#nextNews(), signal);
        stalled = false;
      } else if (!match || (stalled && backlog > maxBacklog)) {
        yield { kind: "lagged", index, missed: backlog };
        index += backlog;
        stalled = false;
      } else {
        const offered = performance.now();
        yield { kind: "match", index: index++, match };
        stalled = performance.now() - offered > patienceMs;
      }
    }
    yield { kind: "finished", execution: this.summary() };
  }

  add(match: Match, bytes: number): void {
    this.#matchCount = this.#matches.push(match);
    this.#bytes += bytes;
    this.#announce();
  }

  /** Frees the result, which a stalled watcher would otherwise keep in memory. */
  dispose(): void {
    this.cancel();
    this.#matches = [];
  }

  #finish(state: ExecutionState, report: RunReport, error?: ErrorObject): void {
    if (this.#state !== "running") return;
    this.#state = state;
    this.#report = report;
    this.#error = error;
    this.#announce();
  }

  #nextNews(): Promise<void> {
    if (!this.#news) {
      let announce = (): void => {};
      const arrived = new Promise<void>((resolve) => {
        announce = resolve;
      });
      this.#news = { arrived, announce };
    }
    return this.#news.arrived;
  }

  #announce(): void {
    this.#news?.announce();
    this.#news = undefined;
  }
}
