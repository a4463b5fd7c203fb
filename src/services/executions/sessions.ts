import { LoraxError } from "../../core/errors.ts";
import { heldOutlines } from "../index/outlines.ts";
import { rootsOf, type Workspace } from "../index/workspace.ts";
import { workspacesOf } from "../index/workspaces.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { onDemand } from "../run/on-demand.ts";
import { commonestFirst } from "../run/query-files.ts";
import type { Services } from "../services.ts";
import { Executions } from "./executions.ts";
import { type Program, Session } from "./session.ts";

const maxSessions = 1024;

export interface SessionRequest {
  query: string;
  /** Default: each of the workspace's languages for which the query is valid. */
  language?: string;
  /** The languages to try in place of the workspace's, which then need not be loaded. */
  candidates?: string[];
}

/**
 * The sessions of a process.
 *
 * ```ts
 * const workspace = workspacesOf(services).open("src");
 * const session = await sessionsOf(services).create(workspace, { query: "(comment) @c", language: "c" });
 * const execution = sessionsOf(services).executions.start(session, { limit: 10 });
 * for await (const event of execution.watch()) console.log(event);
 * ```
 */
export class Sessions {
  readonly executions: Executions;
  readonly #services: Services;
  readonly #byId = new Map<string, Session>();

  constructor(services: Services) {
    this.#services = services;
    this.executions = new Executions(services);
  }

  get count(): number {
    return this.#byId.size;
  }

  /** Compiles the query. Throws `InvalidQuery`. */
  async create(workspace: Workspace, request: SessionRequest, signal?: AbortSignal): Promise<Session> {
    if (!request.query.trim()) throw missingParameter("query");
    const candidates = request.language ? [request.language] : request.candidates;
    const program = await this.#compile(request, candidates ?? (await this.#languagesIn(workspace, signal)), signal);
    if (workspace.closed) throw new LoraxError("NotFound", `No such workspace: ${workspace.id}`);
    if (this.#byId.size >= maxSessions) {
      throw new LoraxError("Busy", `${maxSessions} sessions are open, which is the limit`, { hint: "Close one." });
    }
    const session: Session = new Session(workspace, program, () => {
      this.#byId.delete(session.id);
      this.executions.closeThoseOf(session);
    });
    this.#byId.set(session.id, session);
    return session;
  }

  get(id: string): Session {
    const session = this.#byId.get(id);
    if (session) return session;
    throw new LoraxError("NotFound", `No such session: ${id.slice(0, 200)}`);
  }

  /** Closes a session and its executions. Throws `Busy` if it is leased. */
  close(session: Session): void {
    if (session.leased) {
      throw new LoraxError("Busy", `The session is in use: ${session.id}`, { hint: "End the debugging first." });
    }
    session.dispose();
  }

  closeAll(): void {
    for (const session of this.#byId.values()) session.dispose();
  }

  async #languagesIn(workspace: Workspace, signal: AbortSignal = new AbortController().signal): Promise<string[]> {
    const context = { services: this.#services, signal, roots: rootsOf(workspace) };
    const outlines = await workspacesOf(this.#services).read({}, context, (list) => heldOutlines(list, context));
    return commonestFirst(outlines.map(({ language }) => language));
  }

  async #compile({ query, language }: SessionRequest, candidates: string[], signal?: AbortSignal): Promise<Program> {
    const outcomes = await Promise.all(
      candidates.map((id) =>
        this.#services.pool.run("prepareQuery", { language: id, query }, { signal }).catch(LoraxError.from),
      ),
    );
    const errors = outcomes.filter((outcome) => outcome instanceof LoraxError);
    const prepared = outcomes.flatMap((outcome) => (outcome instanceof LoraxError ? [] : outcome));
    const failure = errors.find(({ code }) => code !== "InvalidQuery");
    if (failure) throw failure;
    if (prepared.length === 0) throw errors[0] ?? missingParameter("language");
    const languages = prepared.map((each) => each.language);
    const warnings = prepared.flatMap((each) => each.warnings);
    return { query, language: language ? languages[0] : undefined, languages, warnings };
  }
}

export const sessionsOf: (services: Services) => Sessions = onDemand((services) => new Sessions(services));
