import * as api from "../../../adapters/grpc/api.ts";
import { isForeignSocket, socketPath } from "../../../host/socket-path.ts";
import { Channel } from "./channel.ts";
import { DaemonError } from "./error.ts";
import { type Plain, plain } from "./plain.ts";
import type {
  CallOptions,
  ConnectOptions,
  DaemonInfo,
  DocumentPage,
  Execution,
  ExecutionEvent,
  ExecutionMatch,
  ExecutionOptions,
  PageOptions,
  QuerySession,
  SessionOptions,
  SymbolPage,
  SymbolSearch,
  Workspace,
} from "./types.ts";

const daemon = api.DaemonService.method;
const workspaces = api.WorkspaceService.method;
const executions = api.ExecutionService.method;

/**
 * Finds a running `loraxd serve`, and agrees on a version of the API. Every failure is a `DaemonError`.
 *
 * ```ts
 * const daemon = await connectDaemon();
 * const workspace = await daemon.openWorkspace("src");
 * const session = await daemon.createSession(workspace.id, { query: "(comment) @comment" });
 * const execution = await daemon.startExecution(session.id, { limit: 10 });
 * for await (const event of daemon.watchExecution(execution.id)) console.log(event);
 * daemon.close();
 * ```
 */
export function connectDaemon(options: ConnectOptions = {}): Promise<DaemonClient> {
  return DaemonClient.connect(options);
}

/** A connection to the daemon. What it opens there stays open until it is closed by its id. */
export class DaemonClient {
  readonly socket: string;
  readonly apiMajor: number;
  readonly #channel: Channel;

  private constructor(socket: string, apiMajor: number, channel: Channel) {
    this.socket = socket;
    this.apiMajor = apiMajor;
    this.#channel = channel;
  }

  /** The same as `connectDaemon`. */
  static async connect({ socket: given, timeoutMs = 10_000 }: ConnectOptions = {}): Promise<DaemonClient> {
    const socket = socketPath(given);
    if (!given) requireOwnSocket(socket);
    const channel = new Channel(socket);
    try {
      const { apiMajor } = await channel.call(daemon.negotiate, { apiMajors: api.apiMajors }, { timeoutMs });
      return new DaemonClient(socket, apiMajor, channel);
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  async info(options?: CallOptions): Promise<DaemonInfo> {
    return this.#channel.call(daemon.getInfo, {}, options);
  }

  /** Resolves when the daemon has begun to shut down. */
  async shutdown(options?: CallOptions): Promise<void> {
    await this.#channel.call(daemon.shutdown, {}, options);
  }

  /** Resolves when it is loaded. A relative path starts at the daemon's first root. */
  async openWorkspace(root = ".", options?: CallOptions): Promise<Workspace> {
    return (await this.#channel.call(workspaces.openWorkspace, { root }, options)).workspace;
  }

  async getWorkspace(workspaceId: string, options?: CallOptions): Promise<Workspace> {
    return (await this.#channel.call(workspaces.getWorkspace, { workspaceId }, options)).workspace;
  }

  async listWorkspaces(options?: CallOptions): Promise<Workspace[]> {
    return (await this.#channel.call(workspaces.listWorkspaces, {}, options)).workspaces;
  }

  /** Also closes its sessions and their executions. */
  async closeWorkspace(workspaceId: string, options?: CallOptions): Promise<void> {
    await this.#channel.call(workspaces.closeWorkspace, { workspaceId }, options);
  }

  documents(workspaceId: string, options: PageOptions & { faultyOnly?: boolean } = {}): Promise<DocumentPage> {
    return this.#channel.call(workspaces.listDocuments, { ...options, workspaceId }, options);
  }

  async symbols(workspaceId: string, search: SymbolSearch): Promise<SymbolPage> {
    const page = await this.#channel.call(workspaces.searchSymbols, { ...search, workspaceId }, search);
    return { ...page, symbols: page.symbols.map(({ segment, ...place }) => ({ ...place, ...segment })) };
  }

  async createSession(workspaceId: string, options: SessionOptions): Promise<QuerySession> {
    return (await this.#channel.call(executions.createSession, { ...options, workspaceId }, options)).session;
  }

  async getSession(sessionId: string, options?: CallOptions): Promise<QuerySession> {
    return (await this.#channel.call(executions.getSession, { sessionId }, options)).session;
  }

  async closeSession(sessionId: string, options?: CallOptions): Promise<void> {
    await this.#channel.call(executions.closeSession, { sessionId }, options);
  }

  /** Resolves as soon as it is running. */
  async startExecution(sessionId: string, options: ExecutionOptions = {}): Promise<Execution> {
    return toExecution(
      (await this.#channel.call(executions.startExecution, { ...options, sessionId }, options)).execution,
    );
  }

  async getExecution(executionId: string, options?: CallOptions): Promise<Execution> {
    return toExecution(
      (await this.#channel.call(executions.getExecution, { executionId, limit: 0 }, options)).execution,
    );
  }

  /** The matches that an execution has found so far, from `offset` on. They are fetched a page at a time. */
  async *matches(executionId: string, options: PageOptions = {}): AsyncGenerator<ExecutionMatch> {
    let offset: number | undefined = options.offset ?? 0;
    let { limit } = options;
    while (offset !== undefined && limit !== 0) {
      const page: Plain<api.GetExecutionResponse> = await this.#channel.call(
        executions.getExecution,
        { executionId, offset, limit },
        options,
      );
      yield* page.matches;
      offset = page.nextOffset;
      if (limit !== undefined) limit -= page.matches.length;
    }
  }

  async cancelExecution(executionId: string, options?: CallOptions): Promise<Execution> {
    return toExecution((await this.#channel.call(executions.cancelExecution, { executionId }, options)).execution);
  }

  async closeExecution(executionId: string, options?: CallOptions): Promise<void> {
    await this.#channel.call(executions.closeExecution, { executionId }, options);
  }

  /** Every event from the start, ending with `finished`. Leaving the loop ends the watch, and not the execution. */
  async *watchExecution(executionId: string, options?: CallOptions): AsyncGenerator<ExecutionEvent> {
    for await (const { event } of this.#channel.stream(executions.watchExecution, { executionId }, options)) {
      if (event.case === "started") yield { kind: "started" };
      if (event.case === "match") yield { kind: "match", match: plain(event.value) };
      if (event.case === "lagged") yield { kind: "lagged", ...plain(event.value) };
      if (event.case === "finished") yield { kind: "finished", execution: toExecution(plain(event.value)) };
    }
  }

  close(): void {
    this.#channel.close();
  }
}

function toExecution(execution: Plain<api.Execution>): Execution {
  const states: Record<number, Execution["state"]> = {
    [api.ExecutionState.RUNNING]: "running",
    [api.ExecutionState.COMPLETED]: "completed",
    [api.ExecutionState.CANCELLED]: "cancelled",
  };
  return { ...execution, state: states[execution.state] ?? "failed" };
}

/** The default socket may lie in the shared temporary folder, where anyone could have made one of that name first. */
function requireOwnSocket(socket: string): void {
  if (isForeignSocket(socket)) throw new DaemonError("denied", `The socket belongs to another user: ${socket}`);
}
