import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { onDemand } from "../run/on-demand.ts";
import { cancelledError } from "../run/stop-reasons.ts";
import type { Services } from "../services.ts";
import { realFolder } from "../sources/roots.ts";
import type { WorkspaceSummary } from "./model.ts";
import { Workspace } from "./workspace.ts";

const maxWorkspaces = 128;
/** Of those that only reads have opened, the least recently used are closed. */
const maxBorrowed = 8;

export interface OpenOptions {
  signal?: AbortSignal;
  /** Confines the path; see `Roots.locate`. */
  locate?(path: string): string;
}

/** The open workspaces of a process, one for each root. */
export class Workspaces {
  /** Where a read looks if it names no path. */
  defaultPaths: readonly string[] = ["."];
  readonly #services: Services;
  readonly #byRoot = new Map<string, Workspace>();
  /** Those that no client asked to keep, the least recently used first. */
  readonly #borrowed = new Set<Workspace>();
  readonly #readers = new Map<Workspace, number>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Opens a root, or finds it open, and resolves when it is loaded. It stays open until `close`. */
  async open(root: string, { signal, locate }: OpenOptions = {}): Promise<Workspace> {
    const workspace = this.#at(realFolder(locate?.(root) ?? root, root));
    this.#borrowed.delete(workspace);
    await workspace.refresh(signal);
    return workspace;
  }

  /** For one read of a folder, given without links: an up-to-date workspace that holds it, opened if there is none. */
  async holding(folder: string, signal?: AbortSignal): Promise<Workspace> {
    const workspace = this.list().find((open) => open.covers(folder)) ?? this.#at(folder);
    if (this.#borrowed.delete(workspace)) this.#borrowed.add(workspace);
    this.#readers.set(workspace, (this.#readers.get(workspace) ?? 0) + 1);
    try {
      await workspace.refresh(signal);
    } finally {
      const others = (this.#readers.get(workspace) ?? 1) - 1;
      if (others > 0) this.#readers.set(workspace, others);
      else this.#readers.delete(workspace);
    }
    return workspace;
  }

  /** The workspace of a root, for a dependent that reads files itself. Nothing is loaded. */
  unloaded(root: string): Workspace {
    return this.#at(realFolder(root));
  }

  /** The open workspace with this id. Throws `NotFound`. */
  get(id: string): Workspace {
    const workspace = this.list().find((open) => open.id === id);
    if (workspace) return workspace;
    throw new LoraxError("NotFound", `No such workspace: ${id.slice(0, 200)}`, { hint: "Open it first." });
  }

  /** Like `get`, but also by its root. */
  find(idOrRoot: string): Workspace {
    return this.#byRoot.get(realOrPlain(idOrRoot)) ?? this.get(idOrRoot);
  }

  list(): Workspace[] {
    return [...this.#byRoot.values()];
  }

  /** Each open workspace as it is now. */
  async summaries(signal?: AbortSignal): Promise<WorkspaceSummary[]> {
    // A refresh fails only if the wait is cancelled, or the workspace closed.
    await Promise.allSettled(this.list().map((workspace) => workspace.refresh(signal)));
    if (signal?.aborted) throw cancelledError();
    return this.list().map((workspace) => workspace.summary());
  }

  /** Closes a workspace with its sessions and their executions. Throws `Busy` if one of them is leased. */
  close(workspace: Workspace): void {
    if ([...workspace.dependents].some(({ leased }) => leased)) {
      throw new LoraxError("Busy", `A session of the workspace is in use: ${workspace.root}`, {
        hint: "End the debugging first.",
      });
    }
    this.#remove(workspace);
  }

  closeAll(): void {
    for (const workspace of this.list()) this.#remove(workspace);
  }

  #remove(workspace: Workspace): void {
    if (workspace.closed) return;
    this.#byRoot.delete(workspace.root);
    this.#borrowed.delete(workspace);
    workspace.dispose();
  }

  #at(root: string): Workspace {
    const known = this.#byRoot.get(root);
    if (known) return known;
    for (const idle of this.#borrowed) {
      if (this.#borrowed.size < maxBorrowed + this.defaultPaths.length) break;
      if (idle.dependents.size === 0 && !this.#readers.has(idle)) this.#remove(idle);
    }
    if (this.#byRoot.size >= maxWorkspaces) {
      throw new LoraxError("Busy", `${maxWorkspaces} workspaces are open, which is the limit`, { hint: "Close one." });
    }
    const workspace = new Workspace(root, this.#services);
    this.#byRoot.set(root, workspace);
    this.#borrowed.add(workspace);
    return workspace;
  }
}

/** A root that has been deleted can still be named. */
function realOrPlain(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

export const workspacesOf: (services: Services) => Workspaces = onDemand((services) => new Workspaces(services));
