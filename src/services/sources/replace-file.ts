// Puts new bytes in place of a file's, so that a crash or a full disk loses nothing.
import type { Stats } from "node:fs";
import { dirname, join } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { builtins } from "../../host/builtins.ts";
import { makePrivate } from "../../host/private-files.ts";

export function notWritten(file: string, cause: string, hint?: string): LoraxError {
  return new LoraxError("NotWritten", `Left ${file} alone: ${cause}`, { hint });
}

export function changedError(file: string): LoraxError {
  return notWritten(file, "it has changed since it was read", "Run the command again.");
}

/** A file that nobody may write is read-only for root too. */
export function requireWritable(path: string, file: string): void {
  const { accessSync, constants, statSync } = builtins.fs;
  try {
    accessSync(path, constants.W_OK);
    if (statSync(path).mode & 0o222) return;
  } catch {
    // The cause is the same to the user.
  }
  throw notWritten(file, "it is read-only");
}

const causes: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than the system allows",
  EROFS: "its file system is read-only",
  EACCES: "its folder is read-only",
  EPERM: "the system does not permit it",
  EBUSY: "another program has locked it",
};

/** There a rename drops a file's access list, attributes and streams, and fails while any program has it open. */
const windows = process.platform === "win32";

/** A file's next version, written beside it. All that can fail for lack of room has happened once this exists. */
export class Replacement {
  readonly file: string;
  readonly #path: string;
  readonly #spare: string;
  readonly #old: Uint8Array;
  readonly #next: Uint8Array;
  /** A rename would cut the file's hard links or change its owner, so the spare is only a copy to recover from. */
  #isInPlace = false;
  #isSpareNeeded = false;

  /** `path` is the file's real one, so that a symbolic link to it stays a link. Throws `NotWritten`. */
  constructor(path: string, file: string, { old, next }: { old: Uint8Array; next: Uint8Array }) {
    const { closeSync, fchmodSync, fsyncSync, openSync, statSync, writeFileSync } = builtins.fs;
    this.file = file;
    this.#path = path;
    this.#spare = join(dirname(path), `.loraxd-${crypto.randomUUID()}.tmp`);
    this.#old = old;
    this.#next = next;
    this.#guarded(() => {
      const stats = statSync(path);
      const descriptor = openSync(this.#spare, "wx", 0o600);
      try {
        if (windows) makePrivate(this.#spare, "file");
        writeFileSync(descriptor, next);
        this.#isInPlace = windows || stats.nlink > 1 || !giveOwner(descriptor, stats);
        if (!this.#isInPlace) fchmodSync(descriptor, stats.mode & 0o7777);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    });
  }

  /** Throws `NotWritten` if the file is no longer the one that was read. */
  check(): void {
    this.#guarded(() => {
      // The edit may just have been made under another of its names.
      const now = builtins.fs.readFileSync(this.#path);
      if (!now.equals(this.#old) && !now.equals(this.#next)) throw changedError(this.file);
    });
  }

  commit(): void {
    this.check();
    this.#guarded(() => (this.#isInPlace ? this.#overwrite() : builtins.fs.renameSync(this.#spare, this.#path)));
    this.discard();
  }

  discard(): void {
    try {
      if (!this.#isSpareNeeded) builtins.fs.rmSync(this.#spare, { force: true });
    } catch {
      // A virus scanner may hold it. That must not turn a finished write into an error.
    }
  }

  /** The file grows first, since only that can find the disk full, and is undone by cutting it back. */
  #overwrite(): void {
    const { closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, readFileSync, writeSync } = builtins.fs;
    const descriptor = openSync(this.#path, "r+");
    const put = (bytes: Uint8Array, from: number, to: number): void => {
      for (let at = from; at < to; ) at += writeSync(descriptor, bytes, at, to - at, at);
    };
    // Windows refuses to set the size of a file that another program has mapped, even to the same.
    const cutTo = (size: number): void => {
      if (fstatSync(descriptor).size > size) ftruncateSync(descriptor, size);
    };
    const [old, next] = [this.#old, this.#next];
    try {
      put(next, old.length, next.length);
      put(next, 0, Math.min(old.length, next.length));
      cutTo(next.length);
      fsyncSync(descriptor);
    } catch (error) {
      try {
        cutTo(old.length);
        if (!readFileSync(this.#path).equals(old)) put(old, 0, old.length);
      } catch {
        this.#isSpareNeeded = true;
        const hint = `Its whole new version is in ${this.#spare}.`;
        throw new LoraxError("NotWritten", `Could not finish writing ${this.file}: ${causeOf(error)}`, { hint });
      }
      throw error;
    } finally {
      closeSync(descriptor);
    }
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.discard();
      throw error instanceof LoraxError ? error : notWritten(this.file, causeOf(error));
    }
  }
}

function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return causes[code] ?? message;
}

function giveOwner(descriptor: number, { uid, gid }: Stats): boolean {
  const { fchownSync, fstatSync } = builtins.fs;
  const made = fstatSync(descriptor);
  try {
    if (made.uid !== uid || made.gid !== gid) fchownSync(descriptor, uid, gid);
    return true;
  } catch {
    return false;
  }
}
