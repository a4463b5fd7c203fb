import type { Stats } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { LoraxError } from "../core/errors.ts";
import { builtins } from "./builtins.ts";

export interface FileContent {
  bytes: Uint8Array;
  /** Present if every later change to the file is sure to change its stamp. */
  stamp: string | undefined;
}

/** Reads a regular file of at most `maxBytes`, or only its first `headBytes`. Errors call the file `name`. */
export function readRegularFile(path: string, name: string, maxBytes: number, headBytes?: number): FileContent {
  const { closeSync, constants, fstatSync, openSync, readSync } = builtins.fs;
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOCTTY ?? 0));
    const now = Date.now();
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw notAFile(name, stats.isDirectory());
    const size = Math.min(stats.size, headBytes ?? stats.size);
    if (size > maxBytes) throw tooLarge(name, size, maxBytes);
    const bytes = Buffer.allocUnsafe(size);
    let filled = 0;
    for (let count = 1; count > 0 && filled < size; filled += count) {
      count = readSync(descriptor, bytes, filled, size - filled, null);
    }
    return { bytes: bytes.subarray(0, filled), stamp: hasSettled(stats, now) ? stampOf(stats) : undefined };
  } catch (error) {
    throw fileError(error, name);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The stamp that the file has now, if it can be reached. */
export function currentStamp(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && stampOf(stats);
}

/** Its stamp, if it has not changed since `since`, and every later change is sure to change that. */
export function settledStamp(path: string, since: number = Date.now()): string | undefined {
  const stats = statsOf(path);
  return stats && hasSettled(stats, since) ? stampOf(stats) : undefined;
}

const missingIsNoError = { throwIfNoEntry: false };

function statsOf(path: string, call: "statSync" | "lstatSync" = "statSync"): Stats | undefined {
  try {
    return builtins.fs[call](path, missingIsNoError) as Stats | undefined;
  } catch {
    return undefined;
  }
}

/** A symbolic link is neither. */
export function kindOf(path: string): "file" | "folder" | undefined {
  const stats = statsOf(path, "lstatSync");
  return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : undefined;
}

/** Throws if nothing can be reached there. Errors call it `name`. */
export function isFolder(path: string, name: string): boolean {
  try {
    return builtins.fs.statSync(path).isDirectory();
  } catch (error) {
    throw fileError(error, name);
  }
}

/** No system has a longer path in ordinary use. */
export const maxPathLength = 4096;

/**
 * A file's identity: one absolute path for all its spellings, as far as it exists. Links are followed, and on Windows
 * letter case, short names and second drive letters give way to the disk's own. Compare paths only after this.
 */
export function realPath(path: string): string {
  try {
    return builtins.fs.realpathSync.native(path);
  } catch {
    // Only an absolute spelling of the same failure will do: `gone/../a.c` must not become `a.c`.
    if (/(?:^|[\\/])\.\.(?:$|[\\/])|[\\/]$/.test(path) || path.length > maxPathLength) return path;
    // A file that is not saved yet must keep its identity when it is.
    const absolute = resolve(path);
    const folder = dirname(absolute);
    return folder === absolute ? absolute : join(realPath(folder), basename(absolute));
  }
}

/** The inode and the change time catch a file that was replaced, or whose old time was put back. */
function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

export function sizeIn(stamp: string): number {
  return Number(stamp.split(" ")[1]);
}

/** FAT counts time in steps of two seconds. */
export const coarsestTickMs = 2100;

/** Within one tick of the file system's clock, a file can change again and keep its times. */
function hasSettled({ mtimeMs, ctimeMs }: Stats, now: number): boolean {
  const tickMs = ctimeMs % 10 === 0 ? coarsestTickMs : 50;
  return now - Math.max(mtimeMs, ctimeMs) > tickMs;
}

export function tooLarge(name: string, size: number, maxBytes: number): LoraxError {
  return new LoraxError("FileTooLarge", `File too large: ${name} has ${size} bytes, and the limit is ${maxBytes}`, {
    hint: "Raise the limit with --max-file-bytes.",
  });
}

function notAFile(name: string, isFolder: boolean): LoraxError {
  return isFolder
    ? new LoraxError("NotAFile", `Not a file: ${name} is a folder`, { hint: "The scan command reads folders." })
    : new LoraxError("NotAFile", `Not a file: ${name} is a device, pipe or socket`);
}

/** A folder lists a name that is not UTF-8 with replacement characters, under which it cannot be opened. */
export function isMisnamed(name: string): boolean {
  return name.includes("\ufffd");
}

/** The error to report for what a file system call threw. */
export function fileError(error: unknown, name: string): LoraxError {
  if (error instanceof LoraxError) return error;
  const code = (error as NodeJS.ErrnoException).code;
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
    case "ENAMETOOLONG":
    case "EINVAL":
      return new LoraxError("FileNotFound", `File not found: ${name}`, {
        hint: isMisnamed(name) ? "Its name is not valid UTF-8. Rename it." : undefined,
      });
    case "EISDIR":
    case "ENXIO":
    case "EOPNOTSUPP":
      return notAFile(name, code === "EISDIR");
    case "ELOOP":
      return new LoraxError("NotAFile", `Not a file: ${name} is a loop of symbolic links`);
    case "EACCES":
    case "EPERM":
      return new LoraxError("AccessDenied", `Access denied: ${name}`);
    case "EBUSY":
      return new LoraxError("AccessDenied", `Access denied: another program has locked ${name}`);
    default:
      if (name.includes("\0")) return new LoraxError("FileNotFound", `File not found: ${name}`);
      return new LoraxError("AccessDenied", `Cannot read ${name}: ${code ?? String(error)}`);
  }
}
