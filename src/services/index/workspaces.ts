import { LoraxError } from "../../core/errors.ts";
import { currentStamp, realPath } from "../../host/files.ts";
import type { RunContext } from "../run/context.ts";
import { type FileChoice, type FileList, listFiles } from "../run/list-files.ts";
import { onDemand } from "../run/on-demand.ts";
import type { Services } from "../services.ts";
import { isWithin, type Roots, realFolder } from "../sources/roots.ts";
import { asPrefix } from "../sources/walk.ts";
import type { Memory } from "./memory.ts";
import { Workspace } from "./workspace.ts";

const maxWorkspaces = 128;

/** Of those that only reads have opened, the least recently used are closed. */
const maxBorrowed = 8;

/** The open workspaces of a process, one for each root. */
export class Workspaces {
  readonly #memory: Memory;
  readonly #byRoot = new Map<string, Workspace>();
  /** Those that no client asked to keep, the least recently used first. */
  readonly #borrowed = new Set<Workspace>();
  #heldAtLastPruning = 0;

  constructor({ store }: Services) {
    this.#memory = store.memory;
  }

  /** Opens a root, or finds it open. It stays open until `close`. */
  open(root: string, roots?: Roots): Workspace {
    const workspace = this.at(realFolder(roots?.locate(root) ?? root, root));
    this.#borrowed.delete(workspace);
    return workspace;
  }

  /** The workspace of a folder that is given without links. If it was not open, it may be closed again when idle. */
  at(root: string): Workspace {
    const known = this.#byRoot.get(root);
    if (known) return known;
    if (this.#byRoot.size >= maxWorkspaces) {
      throw new LoraxError("Busy", `${maxWorkspaces} workspaces are open, which is the limit`, { hint: "Close one." });
    }
    const workspace = new Workspace(root);
    this.#byRoot.set(root, workspace);
    this.#borrowed.add(workspace);
    return workspace;
  }

  /** Lists the files of a choice for a read that holds their records, and opens workspaces for its folders. */
  async read<Result>(
    choice: FileChoice,
    context: RunContext,
    use: (list: FileList) => Promise<Result>,
  ): Promise<Result> {
    const used = new Set<Workspace>();
    try {
      const list = await listFiles(choice, context, true);
      for (const folder of list.folders) {
        const holder = this.list().find(({ root }) => isWithin(root, folder));
        // With no room for another workspace, the records are released again after the read.
        const workspace = holder ?? (this.#byRoot.size < maxWorkspaces ? this.at(folder) : undefined);
        if (workspace && this.#borrowed.delete(workspace)) this.#borrowed.add(workspace);
        if (workspace) used.add(workspace);
      }
      return await use(list);
    } finally {
      this.#tidy(used, context.roots?.folders.length ?? 1);
    }
  }

  /** The open workspace with this id. Throws `NotFound`. */
  get(id: string): Workspace {
    const workspace = this.list().find((open) => open.id === id);
    if (workspace) return workspace;
    throw new LoraxError("NotFound", `No such workspace: ${id.slice(0, 200)}`, { hint: "Open it first." });
  }

  /** Like `get`, but also by its root. */
  find(idOrRoot: string): Workspace {
    return this.#byRoot.get(realPath(idOrRoot)) ?? this.get(idOrRoot);
  }

  list(): Workspace[] {
    return [...this.#byRoot.values()];
  }

  /** Closes a workspace with its sessions and their executions. Throws `Busy` if one of them is leased. */
  close(workspace: Workspace): void {
    if ([...workspace.dependents].some(({ leased }) => leased)) {
      throw new LoraxError("Busy", `A session of the workspace is in use: ${workspace.root}`, {
        hint: "End the debugging first.",
      });
    }
    this.#remove(workspace);
    this.#releaseStrays();
  }

  closeAll(): void {
    for (const workspace of this.list()) this.#remove(workspace);
  }

  #remove(workspace: Workspace): void {
    if (workspace.closed) return;
    workspace.closed = true;
    this.#byRoot.delete(workspace.root);
    this.#borrowed.delete(workspace);
    for (const dependent of workspace.dependents) dependent.dispose();
  }

  #tidy(used: ReadonlySet<Workspace>, rootCount: number): void {
    const memory = this.#memory;
    for (const idle of this.#borrowed) {
      if (this.#borrowed.size <= maxBorrowed + rootCount && memory.room >= 0) break;
      if (used.has(idle) || idle.dependents.size > 0) continue;
      this.#remove(idle);
      this.#releaseStrays();
    }
    if (memory.heldCount <= 1.25 * this.#heldAtLastPruning) return;
    // Records of deleted files, and of named ones outside all workspaces, would else pile up.
    this.#releaseStrays();
    if (this.#heldAtLastPruning > 0) memory.release(({ path }) => currentStamp(path) === undefined);
    this.#heldAtLastPruning = memory.heldCount;
  }

  #releaseStrays(): void {
    const prefixes = this.list().map(({ root }) => asPrefix(root));
    this.#memory.release(
      ({ path }) => !prefixes.some((prefix) => path.startsWith(prefix) || asPrefix(path) === prefix),
    );
    this.#heldAtLastPruning = Math.min(this.#heldAtLastPruning, this.#memory.heldCount);
  }
}

export const workspacesOf: (services: Services) => Workspaces = onDemand((services) => new Workspaces(services));
