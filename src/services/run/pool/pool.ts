import { LRUCache } from "lru-cache";
import { LoraxError } from "../../../core/errors.ts";
import { kindOf } from "../../../host/files.ts";
import type { Log } from "../../../host/log.ts";
import type { Settings } from "../../settings.ts";
import { cancelledError } from "../stop-reasons.ts";
import type { TaskInput, TaskName, TaskOutput } from "../worker/tasks.ts";
import type { Job, RunOptions } from "./job.ts";
import { WorkerHandle } from "./worker-handle.ts";

const watchIntervalMs = 50;
/** After this long on one task, a worker loses even the waiting jobs whose state it holds. */
const stuckMs = 200;
const maxDeaths = 3;

/** Runs tasks on worker threads, which it starts when there is work for them and replaces when they fail. */
export class Pool {
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #workers = new Set<WorkerHandle>();
  readonly #homes = new LRUCache<string, WorkerHandle>({ maxSize: 50_000, sizeCalculation: () => 1 });
  /** One listener for each signal, because a scan's many jobs share one. */
  readonly #jobsBySignal = new WeakMap<AbortSignal, Set<Job>>();
  #waiting: Job[] = [];
  #dispatchQueued = false;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #closed = false;

  constructor(settings: Settings, log: Log) {
    this.#settings = settings;
    this.#log = log;
  }

  /** Runs a task of `worker/tasks.ts`. It rejects only with a `LoraxError`. */
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, options: RunOptions = {}): Promise<TaskOutput<Name>> {
    const { signal, timeoutMs = this.#settings.timeoutMs, affinity, language } = options;
    if (this.#closed || signal?.aborted) return Promise.reject(cancelledError());
    return new Promise((resolve, reject) => {
      const siblings = signal && this.#jobsOf(signal);
      const settle = (): void => {
        job.settled = true;
        siblings?.delete(job);
      };
      const job: Job = {
        task,
        input,
        timeoutMs,
        affinity,
        language,
        deaths: 0,
        settled: false,
        resolve: (output) => {
          settle();
          resolve(output as TaskOutput<Name>);
        },
        reject: (error) => {
          settle();
          reject(error);
        },
      };
      siblings?.add(job);
      this.#waiting.push(job);
      this.#dispatchSoon();
    });
  }

  /** Starts workers ahead of their work, up to `count` in all. */
  warm(count: number): void {
    while (!this.#closed && this.#workers.size < Math.min(count, this.#settings.threads)) this.#startWorker();
  }

  /** Starts the workers that a request will surely use, so that they load while its folders are read. */
  warmFor({ paths, source }: { paths?: readonly string[] | undefined; source?: string | undefined }): void {
    const isOneFile = source !== undefined || (paths?.length === 1 && kindOf(paths[0] as string) === "file");
    this.warm(isOneFile ? 1 : 2);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#watchdog);
    for (const worker of this.#workers) worker.close();
    for (const job of this.#waiting.splice(0)) job.reject(cancelledError());
  }

  #jobsOf(signal: AbortSignal): Set<Job> {
    const known = this.#jobsBySignal.get(signal);
    if (known) return known;
    const jobs = new Set<Job>();
    this.#jobsBySignal.set(signal, jobs);
    signal.addEventListener("abort", () => {
      if (jobs.size === 0) return;
      for (const job of jobs) job.reject(cancelledError());
      for (const worker of this.#workers) worker.dropSettled();
      this.#dispatchSoon();
    });
    return jobs;
  }

  #startWorker(): WorkerHandle {
    const worker: WorkerHandle = new WorkerHandle(this.#settings, {
      onProgress: () => this.#dispatchSoon(),
      onEnd: (reason, unanswered) => {
        this.#workers.delete(worker);
        if (!this.#closed) this.#log("warn", "worker replaced", { reason });
        for (const job of unanswered) {
          if (job.deaths >= maxDeaths) job.reject(new LoraxError("Internal", `No worker could run this: ${reason}`));
        }
        this.#waiting = [...unanswered, ...this.#waiting];
        this.#dispatchSoon();
      },
    });
    this.#workers.add(worker);
    return worker;
  }

  /** Waiting for the end of the current turn lets one message carry all of that turn's jobs. */
  #dispatchSoon(): void {
    if (this.#dispatchQueued) return;
    this.#dispatchQueued = true;
    queueMicrotask(() => {
      this.#dispatchQueued = false;
      if (!this.#closed) this.#dispatch();
    });
  }

  #dispatch(): void {
    let placed = 0;
    for (const job of this.#waiting) {
      const worker = job.settled ? undefined : this.#workerFor(job);
      if (!worker && !job.settled) break;
      if (worker) this.#assign(job, worker);
      placed++;
    }
    this.#waiting.splice(0, placed);
    this.#shareOut();
    for (const worker of this.#workers) worker.flush();
    this.#watchdog ??= setInterval(() => this.#watch(), watchIntervalMs);
  }

  #assign(job: Job, worker: WorkerHandle): void {
    if (job.affinity !== undefined) this.#homes.set(job.affinity, worker);
    worker.assign(job);
  }

  #workerFor(job: Job): WorkerHandle | undefined {
    const home = job.affinity === undefined ? undefined : this.#homes.get(job.affinity);
    if (home?.hasRoom && this.#workers.has(home)) {
      job.atHome = true;
      return home;
    }
    job.atHome = false;
    const idlest = this.#idlest();
    if (idlest?.load !== 0 && this.#workers.size < this.#settings.threads) return this.#startWorker();
    return idlest?.hasRoom ? idlest : undefined;
  }

  #idlest(): WorkerHandle | undefined {
    let idlest: WorkerHandle | undefined;
    for (const worker of this.#workers) if (!idlest || worker.load < idlest.load) idlest = worker;
    return idlest;
  }

  /** Gives each idle worker every second job that waits at the busiest one. */
  #shareOut(): void {
    for (const idle of this.#workers) {
      if (idle.load > 0) continue;
      const busiest = [...this.#workers].reduce((a, b) => (b.load > a.load ? b : a));
      for (const job of busiest.takeBack((job, position) => position % 2 === 1 && !job.atHome)) this.#assign(job, idle);
    }
  }

  #watch(): void {
    const now = performance.now();
    for (const worker of [...this.#workers]) {
      if (worker.watch(now) < stuckMs || worker.load < 2) continue;
      if (this.#idlest()?.load !== 0) this.warm(this.#workers.size + 1);
      const idle = this.#idlest();
      if (idle?.load !== 0) continue;
      for (const job of worker.takeBack(() => true)) this.#assign(job, idle);
      idle.flush();
    }
    if ([...this.#workers].some((worker) => worker.load > 0)) return;
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
  }
}
