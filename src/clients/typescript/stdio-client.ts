import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { LoraxError } from "../../core/errors.ts";
import { jitSettings } from "../../host/jit-settings.ts";
import { ownCommand } from "../../host/own-command.ts";
import type { ErrorObject, FileResult } from "../../services/protocol/results.ts";
import { cancelledError } from "../../services/run/stop-reasons.ts";
import type { CommandName, Pong, RequestOf, ResultOf } from "./protocol.ts";

export interface StdioClientOptions {
  /** The executable to start. Default: this package's own server, under the running Node. */
  executable?: string;
  /** Flags such as `["--threads", "2"]`. */
  args?: string[];
  /** The folder against which relative paths are read. */
  cwd?: string;
}

export interface RequestOptions {
  /** Cancels the work, and rejects the request at once with the code `Cancelled`. */
  signal?: AbortSignal;
  /** For a `scan` with `stream: true`: gets each file's result as it arrives. */
  onPartial?(result: FileResult): void;
}

interface Response {
  status: string;
  result?: unknown;
  error?: ErrorObject;
}

/** Gets each line that belongs to one request. */
type Listener = (response: Response | LoraxError) => void;

const complaintLength = 1000;

/**
 * A loraxd child process. Requests may overlap; each rejects with a `LoraxError`.
 *
 * ```ts
 * const client = new StdioClient();
 * const { segments } = await client.request("parse", { file: "main.c" });
 * await client.close();
 * ```
 */
export class StdioClient {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<void>;
  /** In request order, as the answers are: one to a message that is too large has no id to go by. */
  readonly #waiting = new Map<number, Listener>();
  #lastId = 0;
  #refusal: LoraxError | undefined;

  constructor({ executable, args = [], cwd }: StdioClientOptions = {}) {
    const [program, ...ownArgs] = executable === undefined ? ownCommand() : [executable];
    const child = spawn(program, [...ownArgs, ...args], {
      cwd,
      env: { ...jitSettings, ...process.env },
      windowsHide: true,
    });
    this.#child = child;
    let complaint = "";
    const note = (text: unknown): void => {
      complaint = `${complaint}${text}`.slice(-complaintLength);
    };
    child.stderr.on("data", note);
    child.on("error", note);
    // A broken pipe is reported by the exit that caused it.
    child.stdin.on("error", () => {});
    createInterface({ input: child.stdout }).on("line", (line) => this.#receive(line));
    this.#exited = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        this.#fail(new LoraxError("Internal", `loraxd ended (${signal ?? `exit code ${code}`}). ${complaint}`.trim()));
        resolve();
      });
    });
  }

  async request<Name extends CommandName>(
    command: Name,
    request: RequestOf<Name>,
    options: RequestOptions = {},
  ): Promise<ResultOf<Name>> {
    return (await this.#ask({ ...request, command }, options)).result as ResultOf<Name>;
  }

  async ping(): Promise<Pong> {
    return (await this.#ask({ command: "ping" }, {})) as Pong;
  }

  /** Waits for the answers that are due, and for the process to exit. */
  close(): Promise<void> {
    this.#refusal ??= new LoraxError("InvalidRequest", "The client is closed");
    this.#child.stdin.end();
    return this.#exited;
  }

  #ask(message: object, { signal, onPartial }: RequestOptions): Promise<Response> {
    if (this.#refusal) return Promise.reject(this.#refusal);
    if (signal?.aborted) return Promise.reject(cancelledError());
    return new Promise((resolve, reject) => {
      let wanted = true;
      const giveUp = (reason: unknown): void => {
        wanted = false;
        if (!this.#refusal) this.#send({ command: "cancel", target: id }, () => {});
        reject(reason);
      };
      const abort = (): void => giveUp(cancelledError());
      const id = this.#send(message, (response) => {
        if (!(response instanceof LoraxError) && response.status === "partial") {
          try {
            if (wanted) onPartial?.(response.result as FileResult);
          } catch (error) {
            giveUp(error);
          }
          return;
        }
        signal?.removeEventListener("abort", abort);
        if (response instanceof LoraxError) reject(response);
        else if (response.error) reject(LoraxError.fromData(response.error));
        else resolve(response);
      });
      signal?.addEventListener("abort", abort, { once: true });
    });
  }

  #send(message: object, listener: Listener): number {
    const id = ++this.#lastId;
    this.#child.stdin.write(`${JSON.stringify({ ...message, id })}\n`);
    this.#waiting.set(id, listener);
    return id;
  }

  #receive(line: string): void {
    const response = responseIn(line);
    const [first] = this.#waiting;
    if (!response || !first) {
      this.#fail(new LoraxError("Internal", `The server does not speak the protocol: ${line.slice(0, 200)}`));
      this.#child.kill();
      return;
    }
    const [id, listener] = first;
    if (response.status !== "partial") this.#waiting.delete(id);
    listener(response);
  }

  #fail(error: LoraxError): void {
    this.#refusal ??= error;
    for (const listener of this.#waiting.values()) listener(error);
    this.#waiting.clear();
  }
}

function responseIn(line: string): Response | undefined {
  try {
    const { id: _id, ...response } = JSON.parse(line);
    return typeof response.status === "string" ? response : undefined;
  } catch {
    return undefined;
  }
}
