import { LoraxError } from "../../core/errors.ts";
import type { Services } from "../services.ts";
import { type Breakpoint, Breakpoints } from "./breakpoints.ts";
import { DebugRun, type RunEvents } from "./debug-run.ts";
import { type LaunchRequest, prepareLaunch } from "./launch.ts";

export interface DebugEvents extends RunEvents {
  /** Breakpoints that were set before the launch are now known to be good or bad. */
  bound(breakpoints: Breakpoint[]): void;
  /** The last event. A run that was terminated has no exit code. */
  ended(exitCode: number | undefined): void;
}

/**
 * One client's debugging of one query. From `launch` until it ends, it holds a lease on its session.
 *
 * ```ts
 * const debug = new Debugger(services, events);
 * await debug.launch({ query: "(comment) @c", paths: ["src"], stopOnEntry: true });
 * debug.start();
 * debug.run.resume("next");
 * ```
 */
export class Debugger {
  readonly breakpoints: Breakpoints = new Breakpoints();
  readonly #services: Services;
  readonly #events: DebugEvents;
  readonly #ending = new AbortController();
  #launching: Promise<void> | undefined;
  #run: DebugRun | undefined;
  #started = false;

  constructor(services: Services, events: DebugEvents) {
    this.#services = services;
    this.#events = events;
  }

  /** After a launch that failed, another can be tried. */
  async launch(request: LaunchRequest): Promise<void> {
    if (this.#launching) throw new LoraxError("InvalidRequest", "A query has been launched already");
    this.#launching = this.#prepare(request);
    try {
      await this.#launching;
    } catch (error) {
      this.#launching = undefined;
      throw error;
    }
  }

  /** Resolves once a launch that is under way has succeeded or failed. */
  async settled(): Promise<void> {
    await this.#launching?.catch(() => {});
  }

  /** Lets the launched query run. It does nothing before the launch, or a second time. */
  start(): void {
    if (!this.#run || this.#started) return;
    this.#started = true;
    void this.#run.run().then((exitCode) => this.#end(exitCode));
  }

  /** Throws `InvalidRequest` unless a query has been launched and has not ended. */
  get run(): DebugRun {
    if (this.#run) return this.#run;
    throw new LoraxError("InvalidRequest", this.#ending.signal.aborted ? "The run has ended" : "Launch a query first");
  }

  terminate(): void {
    this.#end(undefined);
  }

  async #prepare(request: LaunchRequest): Promise<void> {
    const { signal } = this.#ending;
    const launch = await prepareLaunch(request, this.#services, signal);
    if (signal.aborted) return launch.close();
    this.#run = new DebugRun(launch, this.breakpoints, this.#services, this.#events, signal);
    this.#events.bound(this.breakpoints.bind(launch));
  }

  #end(exitCode: number | undefined): void {
    if (this.#ending.signal.aborted) return;
    this.#ending.abort();
    this.#run?.launch.close();
    this.#run = undefined;
    this.#events.ended(exitCode);
  }
}
