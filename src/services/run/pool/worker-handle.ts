import { LoraxError } from "../../../core/errors.ts";
import { compileAsset } from "../../../host/compile-asset.ts";
import { runtime, type Thread } from "../../../host/runtime.ts";
import type { Settings } from "../../settings.ts";
import { timeoutError } from "../stop-reasons.ts";
import type { Job } from "./job.ts";
import {
  type Assignment,
  type Board,
  type FromWorker,
  runningCell,
  slotCount,
  type ToWorker,
  unreadCell,
} from "./messages.ts";

export interface WorkerEvents {
  /** It has answered, and so has room. */
  onProgress(): void;
  /** It is gone. `unanswered` are the jobs that another worker must do. */
  onEnd(reason: string, unanswered: Job[]): void;
}

/** How long a task may ignore its deadline or its cancellation before its worker is killed. */
const graceMs = 500;

/** The pool's side of one worker: the jobs that it holds, and the means to take them back. */
export class WorkerHandle {
  readonly #thread: Thread<ToWorker, FromWorker> = runtime.startThread();
  readonly #board: Board = new Int32Array(new SharedArrayBuffer((unreadCell + 1) * 4));
  readonly #held = new Map<number, { job: Job; slot: number }>();
  readonly #freeSlots = Array.from({ length: slotCount }, (_, slot) => slot);
  readonly #sharedModules = new Set<string>();
  readonly #events: WorkerEvents;
  #outbox: Assignment[] = [];
  #lastTicket = 0;
  #watched = { ticket: 0, since: 0, cancelledAt: Number.POSITIVE_INFINITY };
  #ended = false;

  constructor(settings: Settings, events: WorkerEvents) {
    this.#events = events;
    this.#thread.onMessage((message) => this.#receive(message));
    this.#thread.onDeath((reason) => {
      for (const { job } of this.#held.values()) job.deaths++;
      this.#end(reason, new LoraxError("Internal", `The worker died: ${reason}`));
    });
    this.#share("runtime.wasm");
    this.#thread.send({ board: this.#board, settings });
  }

  get load(): number {
    return this.#held.size;
  }

  get hasRoom(): boolean {
    return this.#freeSlots.length > 0;
  }

  /** Gives the worker a job, which it gets at the next `flush`. */
  assign(job: Job): void {
    if (job.language) this.#share(`${job.language}.wasm`);
    const slot = this.#freeSlots.pop() as number;
    this.#lastTicket = (this.#lastTicket % 0x7fffffff) + 1;
    const ticket = this.#lastTicket;
    this.#held.set(ticket, { job, slot });
    Atomics.store(this.#board, slot, ticket);
    this.#outbox.push({ ticket, slot, task: job.task, input: job.input, timeoutMs: job.timeoutMs });
  }

  flush(): void {
    const assignments = this.#outbox;
    this.#outbox = [];
    if (assignments.length > 0) this.#deliver(assignments);
  }

  /** Takes back the wanted jobs that the worker has not begun. */
  takeBack(wanted: (job: Job, position: number) => boolean): Job[] {
    const taken: Job[] = [];
    let position = 0;
    for (const [ticket, { job, slot }] of this.#held) {
      if (wanted(job, position++) && Atomics.compareExchange(this.#board, slot, ticket, 0) === ticket) {
        this.#release(ticket);
        taken.push(job);
      }
    }
    return taken;
  }

  /** Stops the jobs that were cancelled. One that is running keeps its slot until the worker has noticed. */
  dropSettled(): void {
    this.takeBack((job) => job.settled);
    for (const { job, slot } of this.#held.values()) if (job.settled) Atomics.store(this.#board, slot, 0);
  }

  /** Kills the worker if its task is overdue. Returns for how long it has been seen on that task. */
  watch(now: number): number {
    const ticket = Atomics.load(this.#board, runningCell);
    if (ticket !== this.#watched.ticket) this.#watched = { ticket, since: now, cancelledAt: Number.POSITIVE_INFINITY };
    const job = this.#held.get(ticket)?.job;
    if (!job) return 0;
    if (job.settled) this.#watched.cancelledAt = Math.min(this.#watched.cancelledAt, now);
    const due = Math.min(this.#watched.since + job.timeoutMs, this.#watched.cancelledAt);
    if (now > due + graceMs) this.#end("it did not stop", timeoutError(job.timeoutMs));
    return now - this.#watched.since;
  }

  close(): void {
    this.#end("closed");
  }

  /** An input that cannot be copied to another thread, such as a very deep one, fails only its own job. */
  #deliver(assignments: Assignment[]): void {
    try {
      this.#thread.send(assignments);
    } catch (error) {
      if (assignments.length > 1) for (const assignment of assignments) this.#deliver([assignment]);
      else for (const { ticket } of assignments) this.#release(ticket)?.reject(LoraxError.from(error));
    }
  }

  #share(name: string): void {
    if (this.#sharedModules.has(name)) return;
    this.#sharedModules.add(name);
    this.#thread.send({ name, module: compileAsset(name) });
  }

  #receive({ replies, weight, retire }: FromWorker): void {
    if (this.#ended) return;
    // Not before the next turn: Bun serves no socket and no timer for as long as messages keep coming.
    if (weight > 0) {
      setImmediate(() => {
        Atomics.sub(this.#board, unreadCell, weight);
        Atomics.notify(this.#board, unreadCell);
      });
    }
    for (const { ticket, output, error } of replies) {
      const job = this.#release(ticket);
      if (error) job?.reject(LoraxError.fromData(error));
      else job?.resolve(output);
    }
    if (retire) this.#end(retire);
    else this.#events.onProgress();
  }

  #release(ticket: number): Job | undefined {
    const held = this.#held.get(ticket);
    if (held) this.#freeSlots.push(held.slot);
    this.#held.delete(ticket);
    return held?.job;
  }

  #end(reason: string, errorOfRunning?: LoraxError): void {
    if (this.#ended) return;
    this.#ended = true;
    if (errorOfRunning) this.#release(Atomics.load(this.#board, runningCell))?.reject(errorOfRunning);
    this.#board.fill(0);
    Atomics.notify(this.#board, unreadCell);
    this.#thread.kill();
    const unanswered = [...this.#held.values()].map(({ job }) => job);
    this.#held.clear();
    this.#events.onEnd(reason, unanswered);
  }
}
