import { LoraxError } from "../../core/errors.ts";
import { rootsOf } from "../index/workspace.ts";
import type { Services } from "../services.ts";
import { mebibyte } from "../settings.ts";
import type { Roots } from "../sources/roots.ts";
import { Execution } from "./execution.ts";
import { findMatches } from "./find-matches.ts";
import type { Match } from "./model.ts";
import { sizeOf } from "./page-matches.ts";
import type { Session } from "./session.ts";

export interface ExecutionRequest {
  /** Folders and files in the workspace. Default: all of it. */
  paths?: readonly string[];
  /** The most matches to find. */
  limit?: number;
  /** False leaves the captures' text out. */
  includeText?: boolean;
}

export interface ExecutionLimits {
  running: number;
  /** Finished executions that are kept. The oldest are closed first. */
  finished: number;
  /** For one result. At this size it is truncated. */
  resultBytes: number;
  /** For all results together. */
  totalBytes: number;
}

/** They are checked before the run starts, while other clients wait. */
const maxPaths = 10_000;

const defaultLimits: ExecutionLimits = {
  running: 128,
  finished: 1024,
  resultBytes: 64 * mebibyte,
  totalBytes: 256 * mebibyte,
};

/** The executions of a process, and the bounds on what they retain. */
export class Executions {
  readonly #services: Services;
  readonly #limits: ExecutionLimits;
  readonly #byId = new Map<string, Execution>();
  /** In the order in which they finished. */
  readonly #finished = new Set<Execution>();
  #bytes = 0;

  constructor(services: Services, limits: Partial<ExecutionLimits> = {}) {
    this.#services = services;
    this.#limits = { ...defaultLimits, ...limits };
  }

  get count(): number {
    return this.#byId.size;
  }

  /** Starts a run of the session's query, and returns at once. */
  start(session: Session, request: ExecutionRequest): Execution {
    session.requireOpen();
    const roots = rootsOf(session.workspace);
    const paths = request.paths?.length ? request.paths.map((path) => path || ".") : ["."];
    if (paths.length > maxPaths) throw new LoraxError("InvalidRequest", `An execution takes at most ${maxPaths} paths`);
    for (const path of paths) requireWithin(roots, path);
    if (this.#byId.size - this.#finished.size >= this.#limits.running) {
      throw new LoraxError("Busy", `${this.#limits.running} executions are running, which is the limit`, {
        hint: "Try again when one has finished.",
      });
    }
    const { query, language } = session.program;
    const execution: Execution = new Execution(session.id, (signal) =>
      findMatches(
        { paths, language, query },
        { includeText: request.includeText ?? true, includeLine: false },
        (match) => !signal.aborted && execution.matchCount !== request.limit && this.#retain(execution, match),
        { services: this.#services, signal, roots },
      ).then(({ warnings: _ofSession, ...report }) => report),
    );
    this.#byId.set(execution.id, execution);
    void execution.finished.then(() => {
      if (this.#byId.has(execution.id)) this.#finished.add(execution);
      this.#closeOldestWhile(() => this.#finished.size > this.#limits.finished);
    });
    return execution;
  }

  get(id: string): Execution {
    const execution = this.#byId.get(id);
    if (execution) return execution;
    throw new LoraxError("NotFound", `No such execution: ${id.slice(0, 200)}`, {
      hint: "It was closed, or its result gave way to newer ones.",
    });
  }

  /** Cancels an execution if it is running, and drops its result. */
  close(execution: Execution): void {
    if (!this.#byId.delete(execution.id)) return;
    this.#finished.delete(execution);
    this.#bytes -= execution.bytes;
    execution.dispose();
  }

  closeThoseOf(session: Session): void {
    for (const execution of this.#byId.values()) if (execution.sessionId === session.id) this.close(execution);
  }

  cancelAll(): void {
    for (const execution of this.#byId.values()) execution.cancel();
  }

  #retain(execution: Execution, match: Match): boolean {
    const bytes = sizeOf(match);
    if (execution.bytes + bytes > this.#limits.resultBytes) return false;
    const isFull = (): boolean => this.#bytes + bytes > this.#limits.totalBytes;
    this.#closeOldestWhile(isFull);
    if (isFull()) return false;
    this.#bytes += bytes;
    execution.add(match, bytes);
    return true;
  }

  #closeOldestWhile(isOver: () => boolean): void {
    for (const oldest of this.#finished) {
      if (!isOver()) return;
      this.close(oldest);
    }
  }
}

function requireWithin(workspace: Roots, path: string): void {
  try {
    workspace.locate(path);
  } catch (error) {
    if (LoraxError.from(error).code !== "AccessDenied") throw error;
    throw new LoraxError("AccessDenied", `Access denied: ${path} is outside the workspace ${workspace.folders[0]}`);
  }
}
