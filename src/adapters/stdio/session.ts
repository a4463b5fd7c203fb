import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import { nearest } from "../../core/text/nearest.ts";
import type { Operation } from "../../services/operations/operation.ts";
import { toErrorObject } from "../../services/protocol/error-object.ts";
import { type Json, toAsciiJson } from "../../services/protocol/json.ts";
import { type InputSchema, validateRequest } from "../../services/protocol/read-request.ts";
import type { ErrorObject } from "../../services/protocol/results.ts";
import { Tally } from "../../services/run/context.ts";
import { cancelledError } from "../../services/run/stop-reasons.ts";
import type { Services } from "../../services/services.ts";
import { Counters } from "./counters.ts";
import type { Frame } from "./message-stream.ts";
import { type Request, toRequest } from "./request.ts";
import { type Turn, Turns } from "./turns.ts";

const Cancel = v.object({ target: v.optional(v.union([v.string(), v.number()])) });

interface RequestTurn extends Turn {
  request: Request;
  /** Present on a request that can be cancelled. */
  stop?: AbortController;
}

const requestsAheadPerThread = 32;

/** One client's conversation: each frame that comes in gets one response, in order. */
export class Session {
  readonly turns: Turns<RequestTurn>;
  readonly #services: Services;
  readonly #counters = new Counters();
  /** Empty until `loadOperations`. */
  readonly #byCommand = new Map<string, Operation>();

  constructor(services: Services, write: (text: string) => Promise<void>) {
    this.#services = services;
    this.turns = new Turns(write, requestsAheadPerThread * services.settings.threads);
  }

  /** A client's first ping need not wait for the table, whose schemas take a third of a start to build. */
  lacksOperationsFor(frame: Frame): boolean {
    return this.#byCommand.size === 0 && toRequest(frame, () => undefined).command !== "ping";
  }

  async loadOperations(): Promise<void> {
    const { allOperations } = await import("../../services/operations/table.ts");
    for (const [name, operation] of allOperations) this.#byCommand.set(name, operation);
  }

  /** Takes one frame. Returns false once the client has asked to shut down. */
  receive(frame: Frame): boolean {
    const request = toRequest(frame, (command) => this.#schemaOf(command));
    this.#services.log("debug", "request", { command: request.name, file: request.fields.file });
    const operation = this.#byCommand.get(request.command ?? "");
    if (operation) this.turns.add(this.#operationTurn(request, operation));
    else
      this.turns.add({
        request,
        length: request.length,
        alone: false,
        start: async () => 0,
        answer: this.#own(request),
      });
    return request.command !== "shutdown";
  }

  #schemaOf(command: string): InputSchema | undefined {
    return command === "cancel" ? Cancel : this.#byCommand.get(command)?.input;
  }

  /** The answer to what concerns the conversation itself. */
  #own(request: Request): () => string {
    const { command, name, fault } = request;
    const line = (response: object): string => `${toAsciiJson(response).slice(0, -1)}${request.echo}}\n`;
    if (fault) return () => this.#failure(request, { ...toErrorObject(fault, ""), type: "ProtocolError" });
    if (command === "ping") return () => line(this.#counters.pong());
    if (command === "shutdown") return () => line(this.#counters.farewell());
    if (command === "cancel") return this.#cancel(request);
    const validCommands = ["ping", ...this.#byCommand.keys(), "cancel", "shutdown"];
    const [guess] = nearest(name, validCommands);
    const error = new LoraxError("InvalidRequest", `Unknown command: ${name}`, {
      hint: guess && `Did you mean ${guess}?`,
    });
    return () => this.#failure(request, { ...toErrorObject(error, ""), type: "UnknownCommand", validCommands });
  }

  #cancel(request: Request): () => string {
    try {
      const { target } = validateRequest(Cancel, request.fields);
      const stopped = this.turns
        .unfinished()
        .filter((turn) => turn.stop?.signal.aborted === false)
        .filter((turn) => target === undefined || turn.request.ids.includes(target));
      for (const { stop } of stopped) stop?.abort();
      return () => this.#success(request, `{"cancelled":${stopped.length}}`);
    } catch (error) {
      return () => this.#failure(request, toErrorObject(LoraxError.from(error), "cancel"));
    }
  }

  #operationTurn(request: Request, operation: Operation): RequestTurn {
    const stop = new AbortController();
    const { signal } = stop;
    const tally = new Tally();
    const changesState = operation.changesState || request.fields.write === true;
    let outcome: Json<unknown> | LoraxError;
    const emit = ({ text }: Json<unknown>): Promise<void> =>
      this.turns.writeEarly(turn, `{"status":"partial","result":${text}${request.echo}}\n`);
    const turn: RequestTurn = {
      request,
      length: request.length,
      alone: changesState,
      stop,
      start: async () => {
        try {
          if (signal.aborted) throw cancelledError();
          const input = validateRequest(operation.input, request.fields);
          outcome = await operation.run(input, { services: this.#services, signal, tally, emit, mayWrite: true });
          // A change of state that has happened must be reported, even if a cancel came too late for it.
          if (signal.aborted && !changesState) throw cancelledError();
          return outcome.text.length;
        } catch (error) {
          outcome = LoraxError.from(error);
          return 0;
        }
      },
      answer: () => {
        if (outcome instanceof LoraxError) {
          const { file } = request.fields;
          const error = toErrorObject(outcome, request.command ?? "", typeof file === "string" ? file : undefined);
          return this.#failure(request, error);
        }
        this.#counters.add(tally);
        for (const error of tally.errors) this.#counters.addError(error, request.fields.query);
        return this.#success(request, outcome.text);
      },
    };
    return turn;
  }

  #success(request: Request, result: string): string {
    return `{"status":"ok","result":${result},"stats":${this.#counters.stats()}${request.echo}}\n`;
  }

  #failure(request: Request, error: ErrorObject): string {
    this.#counters.addError(error, request.fields.query);
    this.#services.log(error.code === "Internal" ? "error" : "warn", error.message, {
      code: error.code,
      file: error.file,
    });
    return `{"status":"error","error":${toAsciiJson(error)}${request.echo}}\n`;
  }
}
