import { randomUUID } from "node:crypto";
import { LoraxError } from "../../core/errors.ts";
import type { Warning } from "../../core/model.ts";
import type { Dependent, Workspace } from "../index/workspace.ts";

/** A query that has compiled, for each of `languages`. */
export interface Program {
  query: string;
  /** The one language that was asked for, if one was. */
  language: string | undefined;
  languages: string[];
  warnings: Warning[];
}

/** A compiled query for a workspace. `Sessions` creates and closes it. */
export class Session implements Dependent {
  readonly id: string = randomUUID();
  readonly workspace: Workspace;
  readonly program: Program;
  readonly #leases = new Set<symbol>();
  readonly #onDispose: () => void;
  #closed = false;

  constructor(workspace: Workspace, program: Program, onDispose: () => void) {
    this.workspace = workspace;
    this.program = program;
    this.#onDispose = onDispose;
    workspace.dependents.add(this);
  }

  get leased(): boolean {
    return this.#leases.size > 0;
  }

  /** Until the returned function is called, closing the session or its workspace is refused with `Busy`. */
  lease(): () => void {
    this.requireOpen();
    const lease = Symbol();
    this.#leases.add(lease);
    return () => void this.#leases.delete(lease);
  }

  requireOpen(): void {
    if (this.#closed) throw new LoraxError("NotFound", `No such session: ${this.id}`);
  }

  dispose(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.workspace.dependents.delete(this);
    this.#onDispose();
  }
}
