import { randomUUID } from "node:crypto";
import { lstatSync, type Stats } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LoraxError } from "../../core/errors.ts";
import { unlessCancelled } from "../run/unless-cancelled.ts";
import type { Services } from "../services.ts";
import { asPrefix, walk } from "../sources/walk.ts";
import { DocumentStore, mayBeDocument, unreadable } from "./document-store.ts";
import { FolderWatcher } from "./folder-watcher.ts";
import type { Document, WorkspaceSummary } from "./model.ts";

/** When a read may go by the watches, and need not look at every file. */
export interface Trust {
  /** Up to this many files and folders, looking at all is about as quick as waiting for the watches. */
  smallSize: number;
  /** Watches miss some changes: those on a network drive, and ignore rules above the root. So trust runs out. */
  leastMs: number;
}

const defaultTrust: Trust = { smallSize: 500, leastMs: 5000 };
/** It lasts at least this many times the last walk's duration. */
const trustPerWalk = 200;
/** A watch reports through another thread, so a request can overtake the news of the write before it. */
const settleMs = 10;

/** Something that lives in a workspace, and ends with it. */
export interface Dependent {
  /** While true, the workspace refuses to close. */
  readonly leased: boolean;
  dispose(): void;
}

/** The documents under a root. Changes on disk are noted as they happen, and read by the next `refresh`. */
export class Workspace {
  readonly id: string = randomUUID();
  /** Absolute, and without symbolic links. */
  readonly root: string;
  readonly dependents = new Set<Dependent>();
  readonly #store: DocumentStore;
  readonly #watcher: FolderWatcher;
  readonly #trust: Trust;
  readonly #closing = new AbortController();
  #folders = new Set<string>();
  #unreadableFolders: Document[] = [];
  #rootInode: number | undefined;
  #trustedUntil = 0;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<void> | undefined;

  constructor(
    root: string,
    services: Services,
    watcher: FolderWatcher = new FolderWatcher(),
    trust: Trust = defaultTrust,
  ) {
    this.#trust = trust;
    this.root = root;
    this.#store = new DocumentStore(root, services);
    this.#watcher = watcher;
  }

  /** Resolves when the documents show every change that was noted before the call. */
  refresh(signal?: AbortSignal): Promise<void> {
    this.#queued ??= this.#running.then(() => {
      this.#queued = undefined;
      return this.#catchUp();
    });
    this.#running = this.#queued.catch(() => this.#watcher.distrust());
    return unlessCancelled(this.#queued, signal);
  }

  /** As of the last `refresh`, sorted by path. Folders that could not be read come last. */
  documents(): Document[] {
    return [...this.#store.list(), ...this.#unreadableFolders];
  }

  /** Whether discovery reached this folder. */
  covers(folder: string): boolean {
    return this.#folders.has(folder);
  }

  summary(): WorkspaceSummary {
    const documents = this.documents();
    const sum = (count: (document: Document) => number): number =>
      documents.reduce((total, document) => total + count(document), 0);
    return {
      id: this.id,
      root: this.root,
      documentCount: documents.length - this.#unreadableFolders.length,
      segmentCount: sum(({ segments }) => segments.length),
      diagnosticCount: sum(({ diagnosticCount }) => diagnosticCount),
      errorCount: sum(({ error }) => (error ? 1 : 0)),
      watching: this.#watcher.complete,
    };
  }

  get closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** For the owner, which is `Workspaces`. */
  dispose(): void {
    for (const dependent of this.dependents) dependent.dispose();
    this.#closing.abort();
    this.#watcher.close();
  }

  async #catchUp(): Promise<void> {
    const isTrusted = performance.now() < this.#trustedUntil;
    if (isTrusted) await sleep(settleMs);
    this.#requireOpen();
    const inode = statOf(this.root)?.ino;
    if (inode !== this.#rootInode) this.#watcher.distrust(this.root);
    this.#rootInode = inode;
    const changes = this.#watcher.takeChanges();
    const edited = changes && isTrusted ? this.#editedFiles(changes) : undefined;
    if (edited) await this.#store.update(edited, this.#closing.signal);
    else await this.#discover();
  }

  /** The known files among the changed paths, or nothing if the set of files may have changed. */
  #editedFiles(changes: Set<string>): string[] | undefined {
    const edited: string[] = [];
    for (const path of changes) {
      if (basename(path) === ".gitignore") return undefined;
      const file = relative(this.root, path);
      const stats = statOf(path);
      if (this.#store.has(file)) {
        if (!stats?.isFile()) return undefined;
        edited.push(file);
      } else if (stats?.isDirectory() || (stats?.isFile() && mayBeDocument(file))) return undefined;
    }
    return edited;
  }

  async #discover(): Promise<void> {
    const { signal } = this.#closing;
    const started = performance.now();
    // A link that has taken the root's place could lead anywhere.
    const paths = statOf(this.root)?.isDirectory() ? [this.root] : [];
    const { files, folders, failures } = await walk({ paths }, signal);
    this.#requireOpen();
    this.#folders = new Set(folders.map((folder) => resolve(folder)));
    // A file may have appeared between the reading of a folder and the start of its watch.
    if (this.#watcher.cover([...this.#folders])) this.#watcher.distrust();
    const { smallSize, leastMs } = this.#trust;
    const isSmall = files.length + folders.length <= smallSize;
    const trustMs = isSmall ? 0 : Math.max(leastMs, trustPerWalk * (performance.now() - started));
    const fromRoot = (path: string): string => path.slice(asPrefix(this.root).length);
    this.#unreadableFolders = failures.map(({ file, error }) => unreadable(fromRoot(file) || ".", error));
    await this.#store.replace(files.map(({ path }) => fromRoot(path)).filter(mayBeDocument), signal);
    this.#trustedUntil = performance.now() + trustMs;
  }

  #requireOpen(): void {
    if (this.closed) throw new LoraxError("NotFound", `The workspace was closed: ${this.root}`);
  }
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}
