// The format of an index, and how it is opened.
import type { DatabaseSync, StatementSync } from "node:sqlite";
import { builtins } from "../../../host/builtins.ts";
import { mebibyte } from "../../settings.ts";

export const formatVersion = 1;
export const defaultMaxBytes = 2048 * mebibyte;
const pageBytes = 8192;

const tables = `
  CREATE TABLE IF NOT EXISTS about (root TEXT NOT NULL, maxBytes INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS records (
    file TEXT NOT NULL, analysis TEXT NOT NULL, version TEXT NOT NULL, checksum INTEGER NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (file, analysis)
  );`;

export interface Row {
  /** From the root. */
  file: string;
  analysis: string;
  /** Of the file, and of the code that read it. */
  version: string;
  record: string;
}

/** SQLite notices a broken structure, but not a changed byte in a row. */
function checksumOf({ file, analysis, version, record }: Row): number {
  const { crc32 } = builtins.zlib;
  return crc32(record, crc32(`${file}\0${analysis}\0${version}`));
}

/** The file can never serve as it is, as opposed to being locked or on a full disk. */
export function isDamage(error: unknown): boolean {
  return /not a database|malformed|no such (table|column)|unsupported file format|damaged/.test(String(error));
}

/** One connection to an index. Every method may throw. */
export class Database {
  readonly root: string;
  maxBytes: number;
  readonly #sqlite: DatabaseSync;
  readonly #find: StatementSync;
  #isReading = false;

  /** An empty file becomes the index of `root`. A missing one is an error, so that a dropped index stays dropped. */
  constructor(path: string, root: string | undefined, patienceMs: number) {
    const address = `${builtins.url.pathToFileURL(path).href}?mode=rw`;
    this.#sqlite = new builtins.sqlite.DatabaseSync(address);
    try {
      // A lost write costs only a parse, so nothing waits for the disk.
      this.#sqlite.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA synchronous = OFF`);
      if (root !== undefined && this.#number("PRAGMA user_version") === 0) this.#create(root);
      const format = this.#number("PRAGMA user_version");
      if (format !== formatVersion) throw new Error(`it has format ${format}, and this loraxd reads ${formatVersion}`);
      const about = this.#sqlite.prepare("SELECT root, maxBytes FROM about").get();
      if (typeof about?.root !== "string" || typeof about.maxBytes !== "number") throw new Error("it is damaged");
      this.root = about.root;
      this.maxBytes = about.maxBytes;
      this.#find = this.#sqlite.prepare(
        "SELECT checksum, record FROM records WHERE file = ? AND analysis = ? AND version = ?",
      );
    } catch (error) {
      this.#sqlite.close();
      throw error;
    }
  }

  find(file: string, analysis: string, version: string): string | undefined {
    // Taking the lock costs more than a read, so all the reads until the next pause share it.
    if (!this.#isReading) {
      this.#sqlite.exec("BEGIN");
      this.#isReading = true;
      queueMicrotask(() => this.#endReading());
    }
    const { checksum, record } = this.#find.get(file, analysis, version) ?? {};
    return typeof record === "string" && checksum === checksumOf({ file, analysis, version, record })
      ? record
      : undefined;
  }

  /** Stores as many as fit the bound, and tells whether that was all. */
  put(rows: readonly Row[]): boolean {
    return this.#transaction(() => {
      const insert = this.#sqlite.prepare("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)");
      let room = 0;
      for (const row of rows) {
        // At most three bytes for a character, and a few pages that may split.
        const most = 3 * (row.record.length + 2 * row.file.length) + 4 * pageBytes;
        if (room < most) room = this.maxBytes - this.bytes + this.#number("PRAGMA freelist_count") * pageBytes;
        if (room < most) return false;
        insert.run(row.file, row.analysis, row.version, checksumOf(row), row.record);
        room -= most;
      }
      return true;
    });
  }

  /** Removes the rows of which `versionOf` gives another version, and gives their room back to the disk. */
  prune(versionOf: (file: string) => string | undefined): void {
    const rows = this.#sqlite.prepare("SELECT file, analysis, version FROM records").all();
    const stale = rows.filter(({ file, version }) => versionOf(String(file)) !== version);
    if (stale.length === 0) return;
    this.#transaction(() => {
      const remove = this.#sqlite.prepare("DELETE FROM records WHERE file = ? AND analysis = ? AND version = ?");
      for (const { file = null, analysis = null, version = null } of stale) remove.run(file, analysis, version);
    });
    this.#sqlite.exec("PRAGMA incremental_vacuum");
  }

  /** A lower bound than its size empties it. */
  setBound(maxBytes: number): void {
    this.#sqlite.prepare("UPDATE about SET maxBytes = ?").run(maxBytes);
    this.maxBytes = maxBytes;
    if (this.bytes > maxBytes) this.#sqlite.exec("DELETE FROM records; PRAGMA incremental_vacuum");
  }

  /** Throws if any part of the structure is broken. */
  verify(): void {
    if (this.#value("PRAGMA integrity_check(1)") !== "ok") throw new Error("it is damaged");
  }

  get bytes(): number {
    return this.#number("PRAGMA page_count") * pageBytes;
  }

  get fileCount(): number {
    return this.#number("SELECT count(DISTINCT file) FROM records");
  }

  close(): void {
    this.#isReading = false;
    this.#sqlite.close();
  }

  #create(root: string): void {
    this.#sqlite.exec(`PRAGMA page_size = ${pageBytes}; PRAGMA auto_vacuum = INCREMENTAL`);
    this.#transaction(() => {
      this.#sqlite.exec(`${tables} PRAGMA user_version = ${formatVersion}; DELETE FROM about`);
      this.#sqlite.prepare("INSERT INTO about VALUES (?, ?)").run(root, defaultMaxBytes);
    });
  }

  /** After a failure the caller closes the connection, which rolls back. */
  #transaction<Result>(work: () => Result): Result {
    this.#endReading();
    this.#sqlite.exec("BEGIN IMMEDIATE");
    const result = work();
    this.#sqlite.exec("COMMIT");
    return result;
  }

  #endReading(): void {
    if (this.#isReading) this.#sqlite.exec("COMMIT");
    this.#isReading = false;
  }

  #value(query: string): unknown {
    return Object.values(this.#sqlite.prepare(query).get() ?? {})[0];
  }

  #number(query: string): number {
    return Number(this.#value(query));
  }
}
