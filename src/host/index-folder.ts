// The folder of the indexes: one SQLite file for each indexed folder.
import { join, resolve } from "node:path";
import { LoraxError } from "../core/errors.ts";
import { builtins } from "./builtins.ts";
import { realPath } from "./files.ts";
import { isPrivate, userFolder } from "./private-files.ts";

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
    return stats && isPrivate(stats, 0o022) ? fs.readdirSync(folder).filter((name) => indexName.test(name)) : [];
  } catch {
    return [];
  }
}

/** Where the folder is or would be, without symbolic links. */
export function realPlace(folder: string): string {
  const parent = resolve(folder, "..");
  return builtins.fs.existsSync(folder) || parent === folder
    ? realPath(folder)
    : join(realPlace(parent), folder.slice(parent.length));
}

/** Makes an empty index, unless there is one. */
export function createIndex(path: string): void {
  const { fs } = builtins;
  const folder = resolve(path, "..");
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (isPrivate(fs.statSync(folder), 0) && fs.readdirSync(folder).length === 0) fs.chmodSync(folder, 0o700);
  if (!isPrivate(fs.statSync(folder), 0o022)) {
    throw new LoraxError("AccessDenied", `Another user could put a false index in ${folder}`, {
      hint: "Set LORAXD_INDEX_DIR to a folder that only you can write to.",
    });
  }
  fs.closeSync(fs.openSync(path, "a", 0o600));
  fs.chmodSync(path, 0o600);
}

export function removeIndex(path: string): void {
  for (const file of [path, `${path}-journal`]) builtins.fs.rmSync(file, { force: true });
}
