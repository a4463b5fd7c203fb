import { extractorVersion } from "#extractor";
import { currentStamp } from "../../../host/files.ts";
import { createIndex, removeIndex } from "../../../host/index-folder.ts";
import type { Log } from "../../../host/log.ts";
import type { FileRecord } from "../../run/worker/tasks.ts";
import { mebibyte } from "../../settings.ts";
import { asPrefix } from "../../sources/walk.ts";
import { Database, isDamage, type Row } from "./database.ts";

/** Records are written in batches, since a commit makes other processes wait. */
const batchLength = 2 * mebibyte;

/** Then the rest is written and the file is closed. Windows lets nobody remove a file that is open. */
const idleMs = 300;

/** How long a read waits for another process's commit, and how long the index is passed by after a failure. */
const patienceMs = 500;
const restMs = 5000;

function versionOf(stamp: string): string {
  return `${extractorVersion} ${stamp}`;
}

/** The records of the files under one folder, on disk. It never throws: what it cannot give is parsed again. */
export class FolderIndex {
  readonly root: string;
  readonly path: string;
  /** Whether records were left out for the size bound. */
  isFull = false;
  /** Why it was last passed by. */
  failure: unknown;
  patienceMs = patienceMs;
  readonly #prefix: string;
  readonly #log: Log;
  #database: Database | undefined;
  #pending: Row[] = [];
  #pendingLength = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #restUntil = 0;
  #wasRebuilt = false;

  constructor(root: string, path: string, log: Log) {
    this.root = root;
    this.path = path;
    this.#prefix = asPrefix(root);
    this.#log = log;
  }

  find(path: string, analysis: string, stamp: string): FileRecord | undefined {
    const text = this.use((database) => database.find(path.slice(this.#prefix.length), analysis, versionOf(stamp)));
    if (text === undefined) return undefined;
    const end = text.indexOf("\n");
    return { ...JSON.parse(text.slice(0, end)), stamp, packed: text.slice(end + 1) || undefined };
  }

  put(path: string, analysis: string, { stamp, packed = "", ...head }: FileRecord): void {
    if (stamp === undefined) return;
    const record = `${JSON.stringify(head)}\n${packed}`;
    this.#pending.push({ file: path.slice(this.#prefix.length), analysis, version: versionOf(stamp), record });
    this.#pendingLength += record.length;
    if (this.#pendingLength > batchLength) this.flush();
    this.#closeSoon();
  }

  flush(): void {
    const rows = this.#pending.splice(0);
    this.#pendingLength = 0;
    if (rows.length === 0) return;
    this.use((database) => {
      if (database.put(rows) || this.isFull) return;
      this.prune();
      this.isFull = !database.put(rows);
    });
  }

  /** Removes the records of files that have changed or gone. */
  prune(): void {
    this.use((database) => database.prune((file) => versionOf(currentStamp(this.#prefix + file) ?? "")));
  }

  /** Starts again with an empty file. */
  reset(): void {
    this.#disconnect();
    removeIndex(this.path);
    createIndex(this.path);
    this.wake();
  }

  /** Forgets its failures. */
  wake(): void {
    this.#restUntil = 0;
    this.failure = undefined;
    this.isFull = false;
  }

  close(): void {
    this.flush();
    this.#disconnect();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Gives nothing if the work fails, or the index is being passed by. */
  use<Result>(work: (database: Database) => Result): Result | undefined {
    if (this.#restUntil > performance.now()) return undefined;
    this.#closeSoon();
    try {
      this.#database ??= new Database(this.path, this.root, this.patienceMs);
      if (this.#database.root !== this.root) throw new Error("it is the index of another folder");
      return work(this.#database);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #fail(error: unknown): void {
    this.#log("warn", "index failed", { index: this.path, reason: String(error) });
    this.#disconnect();
    this.failure = error;
    this.#restUntil = performance.now() + restMs;
    if (!isDamage(error) || this.#wasRebuilt) return;
    this.#wasRebuilt = true;
    try {
      this.reset();
    } catch (cause) {
      this.failure = cause;
    }
  }

  #disconnect(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  #closeSoon(): void {
    this.#timer ??= setTimeout(() => this.close(), idleMs);
  }
}
