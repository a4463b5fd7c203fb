import { type FSWatcher, watch } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Past this many changed names, looking at every file is as cheap. */
const maxChanges = 1000;

export type Watch = (folder: string, listener: (event: string, name: string | null) => void) => FSWatcher;

const systemWatch: Watch = (folder, listener) => watch(folder, { persistent: false }, listener);

/**
 * Notes which names change in some folders. It watches folders and not files, so that a file replaced by a rename
 * is seen, and each folder by itself, so that pruned ones cost nothing.
 */
export class FolderWatcher {
  readonly #watch: Watch;
  readonly #watchers = new Map<string, FSWatcher>();
  /** Folders whose name may now belong to another folder than the watched one. */
  readonly #replaced = new Set<string>();
  #changes: Set<string> | undefined;
  #complete = true;

  constructor(watchFolder: Watch = systemWatch) {
    this.#watch = watchFolder;
  }

  /** False if the system refused a watch. */
  get complete(): boolean {
    return this.#complete;
  }

  /** The paths that changed since the last call, or nothing if anything may have. */
  takeChanges(): Set<string> | undefined {
    const changes = this.#complete ? this.#changes : undefined;
    this.#changes = new Set();
    return changes;
  }

  /** Watches exactly these folders, each listed after its parent. Returns whether any watch is new. */
  cover(folders: readonly string[]): boolean {
    const kept = new Set<string>();
    for (const [index, folder] of folders.entries()) {
      if (!this.#replaced.has(folder) && (index === 0 || kept.has(dirname(folder)))) kept.add(folder);
    }
    this.#replaced.clear();
    for (const folder of this.#watchers.keys()) if (!kept.has(folder)) this.#drop(folder);
    const before = this.#watchers.size;
    this.#complete = folders.length > 0 && folders.every((folder) => this.#watchers.has(folder) || this.#add(folder));
    // A partial set is of no use, and other programs need watches too.
    if (!this.#complete) this.close();
    return this.#watchers.size > before;
  }

  /** Makes the next `takeChanges` say that anything may have changed, and the next `cover` watch this folder anew. */
  distrust(folder?: string): void {
    this.#changes = undefined;
    if (folder !== undefined) this.#replaced.add(folder);
  }

  close(): void {
    for (const folder of this.#watchers.keys()) this.#drop(folder);
  }

  #add(folder: string): boolean {
    try {
      const watcher = this.#watch(folder, (event, name) => this.#note(folder, event, name));
      watcher.on("error", () => this.distrust(folder));
      this.#watchers.set(folder, watcher);
      return true;
    } catch (error) {
      this.distrust();
      return (error as NodeJS.ErrnoException).code === "ENOENT";
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }

  #note(folder: string, event: string, name: string | null): void {
    const path = join(folder, name ?? "");
    if (this.#watchers.has(path)) this.distrust(event === "rename" ? path : undefined);
    // A folder's own removal comes under its own name.
    else if (event === "rename" && name === basename(folder)) this.distrust(folder);
    else if (this.#changes && this.#changes.add(path).size > maxChanges) this.distrust();
  }
}
