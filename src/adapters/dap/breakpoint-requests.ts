import type { DebugProtocol } from "@vscode/debugprotocol";
import type * as v from "valibot";
import type { Site } from "../../services/debug/breakpoint-site.ts";
import type { Breakpoint, BreakpointRequest } from "../../services/debug/breakpoints.ts";
import type { Debugger } from "../../services/debug/debugger.ts";
import { explain } from "../../services/debug/transcript.ts";
import { missingParameter } from "../../services/protocol/read-request.ts";
import type { SetBreakpoints, SetExceptionBreakpoints, SetFunctionBreakpoints } from "./arguments.ts";
import { type Dialect, queryReference } from "./dialect.ts";

type Rules = { [key in "condition" | "hitCondition" | "logMessage"]?: string | null };

interface Answer {
  breakpoints: DebugProtocol.Breakpoint[];
}

/** The three requests that set breakpoints. */
export class BreakpointRequests {
  readonly #debugger: Debugger;
  readonly #dialect: Dialect;
  readonly #ids = new WeakMap<Breakpoint, number>();
  #nextId = 1;

  constructor(debug: Debugger, dialect: Dialect) {
    this.#debugger = debug;
    this.#dialect = dialect;
  }

  setOnLines({ source, breakpoints }: v.InferOutput<typeof SetBreakpoints>): Promise<Answer> {
    const isQuery = source.sourceReference === queryReference;
    if (!isQuery && !source.path) throw missingParameter("source.path");
    const file = isQuery ? undefined : this.#dialect.path(source.path ?? "");
    const requests = breakpoints.map((each) =>
      requestAt({ kind: "line", file, ...this.#dialect.position(each.line, each.column ?? undefined) }, each),
    );
    return this.#replace(`lines ${file ?? ""}`, requests);
  }

  setOnNames({ breakpoints }: v.InferOutput<typeof SetFunctionBreakpoints>): Promise<Answer> {
    const requests = breakpoints.map((each) => requestAt({ kind: "name", name: each.name.trim() }, each));
    return this.#replace("names", requests);
  }

  setFilters({ filters, filterOptions }: v.InferOutput<typeof SetExceptionBreakpoints>): Promise<Answer> {
    return this.#replace("filters", [
      ...filters.map((kind) => requestAt({ kind }, {})),
      ...filterOptions.map((each) => requestAt({ kind: each.filterId }, each)),
    ]);
  }

  idOf(breakpoint: Breakpoint): number {
    const id = this.#ids.get(breakpoint) ?? this.#nextId++;
    this.#ids.set(breakpoint, id);
    return id;
  }

  describe(breakpoint: Breakpoint): DebugProtocol.Breakpoint {
    const { site, problem, request } = breakpoint;
    const id = this.idOf(breakpoint);
    const line =
      request.site.kind === "line" ? this.#dialect.place({ row: request.site.row, column: 0 }).line : undefined;
    if (problem) return { id, line, verified: false, reason: "failed", message: explain(problem) };
    if (!site) return { id, line, verified: false, reason: "pending", message: "No query has been launched yet" };
    if (line === undefined || !site.position) return { id, line, verified: true };
    return { id, verified: true, ...this.#dialect.place(site.position) };
  }

  async #replace(group: string, requests: BreakpointRequest[]): Promise<Answer> {
    const breakpoints = this.#debugger.breakpoints.replace(group, requests);
    // Only the launch can tell whether they are good.
    await this.#debugger.settled();
    return { breakpoints: breakpoints.map((breakpoint) => this.describe(breakpoint)) };
  }

  /** Whether the client has been told this breakpoint's id. */
  isKnown(breakpoint: Breakpoint): boolean {
    return this.#ids.has(breakpoint);
  }
}

function requestAt(site: Site, { condition, hitCondition, logMessage }: Rules): BreakpointRequest {
  const filled = (text: string | null | undefined): string | undefined => text?.trim() || undefined;
  return { site, condition: filled(condition), hitCondition: filled(hitCondition), logMessage: filled(logMessage) };
}
