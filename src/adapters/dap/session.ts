import { BreakpointEvent, Event, ExitedEvent, InitializedEvent, TerminatedEvent } from "@vscode/debugadapter";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { LoraxError } from "../../core/errors.ts";
import type { Breakpoint } from "../../services/debug/breakpoints.ts";
import type { Move, Stop } from "../../services/debug/debug-run.ts";
import { Debugger } from "../../services/debug/debugger.ts";
import { LaunchRequest } from "../../services/debug/launch.ts";
import type { Output } from "../../services/debug/transcript.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { Services } from "../../services/services.ts";
import * as Arguments from "./arguments.ts";
import { BreakpointRequests } from "./breakpoint-requests.ts";
import type { Dialect } from "./dialect.ts";
import { StopRequests } from "./stop-requests.ts";

/** `after` runs once the response has been sent, since the events that a request causes must follow it. */
export interface Reply {
  body?: unknown;
  after?(): void;
}

const conditionDescription = 'Query predicates, such as (#eq? @name "main")';

const capabilities: DebugProtocol.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsConditionalBreakpoints: true,
  supportsHitConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsFunctionBreakpoints: true,
  supportsExceptionFilterOptions: true,
  supportsExceptionInfoRequest: true,
  supportsDelayedStackTraceLoading: true,
  supportsTerminateRequest: true,
  exceptionBreakpointFilters: [
    { filter: "matches", label: "Every match", supportsCondition: true, conditionDescription },
    { filter: "rejections", label: "Rejected matches", supportsCondition: true, conditionDescription },
  ],
};

const thread = { id: 1, name: "query" };
const categories: Record<Output["kind"], string> = { match: "stdout", note: "console", error: "stderr" };

/** One client after `initialize`: it turns requests into calls on the debugger, and its events into the protocol's. */
export class Session {
  readonly #debugger: Debugger;
  readonly #dialect: Dialect;
  readonly #send: (event: DebugProtocol.Event) => void;
  readonly #breakpoints: BreakpointRequests;
  readonly #stop: StopRequests;
  #configured = false;

  constructor(services: Services, dialect: Dialect, send: (event: DebugProtocol.Event) => void) {
    this.#dialect = dialect;
    this.#send = send;
    this.#debugger = new Debugger(services, {
      bound: (breakpoints) => this.#onBound(breakpoints),
      stopped: (stop) => this.#onStopped(stop),
      output: (output) => this.#onOutput(output),
      ended: (exitCode) => this.#onEnded(exitCode),
    });
    this.#breakpoints = new BreakpointRequests(this.#debugger, dialect);
    this.#stop = new StopRequests(this.#debugger, dialect);
  }

  greet(): Reply {
    return { body: capabilities, after: () => this.#send(new InitializedEvent()) };
  }

  close(): void {
    this.#debugger.terminate();
  }

  /** Requests that change the run's state are answered without waiting, so that they act in the order sent. */
  control(command: string): Reply | undefined {
    switch (command) {
      case "configurationDone":
        this.#configured = true;
        return { after: () => this.#debugger.start() };
      case "continue":
      case "next":
      case "stepIn":
      case "stepOut":
        return this.#resume(command);
      case "pause": {
        const { run } = this.#debugger;
        return { after: () => run.pause() };
      }
      case "terminate":
        return { after: () => this.close() };
    }
    return undefined;
  }

  async answer(command: string, args: object): Promise<Reply> {
    if (command !== "launch") return { body: await this.#bodyOf(command, args) };
    const request = readRequest(LaunchRequest, args);
    const pathOf = (given: string | undefined): string | undefined => given && this.#dialect.path(given);
    const paths = request.paths.map((path) => this.#dialect.path(path));
    await this.#debugger.launch({ ...request, paths, queryFile: pathOf(request.queryFile), cwd: pathOf(request.cwd) });
    return { after: () => this.#configured && this.#debugger.start() };
  }

  #bodyOf(command: string, args: object): unknown {
    switch (command) {
      case "setBreakpoints":
        return this.#breakpoints.setOnLines(readRequest(Arguments.SetBreakpoints, args));
      case "setFunctionBreakpoints":
        return this.#breakpoints.setOnNames(readRequest(Arguments.SetFunctionBreakpoints, args));
      case "setExceptionBreakpoints":
        return this.#breakpoints.setFilters(readRequest(Arguments.SetExceptionBreakpoints, args));
      case "threads":
        return { threads: [thread] };
      case "stackTrace":
        return this.#stop.stackTrace(readRequest(Arguments.StackTrace, args));
      case "scopes":
        return this.#stop.scopes(readRequest(Arguments.Scopes, args));
      case "variables":
        return this.#stop.variables(readRequest(Arguments.Variables, args));
      case "evaluate":
        return this.#stop.evaluate(readRequest(Arguments.Evaluate, args));
      case "source":
        return this.#stop.source(readRequest(Arguments.Source, args));
      case "exceptionInfo":
        return this.#stop.exceptionInfo();
    }
    throw new LoraxError("NotFound", `Unsupported request: ${command.slice(0, 60)}`);
  }

  #resume(move: Move): Reply {
    const { run } = this.#debugger;
    run.requireStop();
    this.#stop.reset();
    return { body: move === "continue" ? { allThreadsContinued: true } : undefined, after: () => run.resume(move) };
  }

  #onBound(breakpoints: Breakpoint[]): void {
    for (const breakpoint of breakpoints.filter((each) => this.#breakpoints.isKnown(each))) {
      this.#send(new BreakpointEvent("changed", this.#breakpoints.describe(breakpoint)));
    }
  }

  #onStopped({ reason, place, hits }: Stop): void {
    const isRejection = reason === "rejection";
    const body: DebugProtocol.StoppedEvent["body"] = {
      reason: isRejection ? "exception" : reason,
      description: isRejection ? "Paused on a rejected match" : undefined,
      text: isRejection ? place?.match.rejection?.reason : undefined,
      threadId: thread.id,
      allThreadsStopped: true,
      hitBreakpointIds: hits.length > 0 ? hits.map((hit) => this.#breakpoints.idOf(hit)) : undefined,
    };
    this.#send(new Event("stopped", body));
  }

  #onOutput({ kind, text, place }: Output): void {
    const where = place && { source: this.#dialect.source(place.file), ...this.#dialect.place(place.position) };
    this.#send(new Event("output", { category: categories[kind], output: `${text}\n`, ...where }));
  }

  #onEnded(exitCode: number | undefined): void {
    this.#stop.reset();
    if (exitCode !== undefined) this.#send(new ExitedEvent(exitCode));
    this.#send(new TerminatedEvent());
  }
}
