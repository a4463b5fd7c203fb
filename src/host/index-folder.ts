// The folder of the indexes: one SQLite file for each indexed folder.
import { join, resolve } from "node:path";
import { LoraxError } from "../core/errors.ts";
import { builtins } from "./builtins.ts";
import { isPrivate, makePrivate, userFolder } from "./private-files.ts";

const indexName = /^[\da-f]{8}\.sqlite$/;

export function indexFolder(): string {
  return resolve(process.env.LORAXD_INDEX_DIR || join(userFolder("cache"), "index"));
}

/** Two folders may share a name, so an index also holds the path of its own. */
export function indexNameOf(root: string): string {
  return `${builtins.zlib.crc32(root).toString(16).padStart(8, "0")}.sqlite`;
}

/** The names of the indexes, if no other user could have put one there. */
export function listIndexes(folder: string): string[] {
  const { fs } = builtins;
  try {
    const stats = fs.statSync(folder, { throwIfNoEntry: false });
    return stats && isPrivate(folder, "write", stats)
      ? fs.readdirSync(folder).filter((name) => indexName.test(name))
      : [];
  } catch {
    return [];
  }
}

/** Makes an empty index, unless there is one. */
export function createIndex(path: string): void {
  const { fs } = builtins;
  const folder = resolve(path, "..");
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (isPrivate(folder, "nothing") && fs.readdirSync(folder).length === 0) makePrivate(folder, "folder");
  if (!isPrivate(folder, "write")) throw unsafe(`Another user could put a false index in ${folder}`);
  // There SQLite's journal gets the access list of the folder, and not that of the index.
  if (process.platform === "win32" && !isPrivate(folder, "read or write")) {
    throw unsafe(`Another user could read an index in ${folder}`);
  }
  fs.closeSync(fs.openSync(path, "a", 0o600));
  makePrivate(path, "file");
}

function unsafe(message: string): LoraxError {
  return new LoraxError("AccessDenied", message, {
    hint: "Set LORAXD_INDEX_DIR to a new folder, or to one that only you can use.",
  });
}

export function removeIndex(path: string): void {
  for (const file of [path, `${path}-journal`]) builtins.fs.rmSync(file, { force: true });
}
