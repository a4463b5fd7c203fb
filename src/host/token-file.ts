import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { LoraxError } from "../core/errors.ts";
import { isPrivate, makePrivate, userFolder } from "./private-files.ts";

export function tokenPath(): string {
  return join(userFolder("state"), "token");
}

export function randomToken(): string {
  return randomBytes(24).toString("hex");
}

/**
 * The token in this file, which is made if it is missing. It throws a `LoraxError` if another user could know the
 * token, and the system's error if there can be no such file.
 */
export function keptToken(path: string): string {
  const folder = dirname(path);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Windows ignores the mode, and gives a new folder the access list of its parent.
  if (process.platform === "win32" && isPrivate(folder, "nothing")) makePrivate(folder, "folder");
  if (!isPrivate(folder, "write")) {
    throw unsafe(`Another user could replace the token in ${folder}`, "Delete that folder");
  }
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) create(path);
  const stats = fs.lstatSync(path);
  if (!stats.isFile() || !isPrivate(path, "read or write", stats)) {
    throw unsafe(`Another user could know the token in ${path}`, "Delete that file");
  }
  const token = fs.readFileSync(path, "utf8").trim();
  if (!/^[!-~]{16,512}$/.test(token)) throw unsafe(`There is no token in ${path}`, "Delete that file");
  return token;
}

/** The file appears whole or not at all, so two daemons that start at once agree on one token. */
function create(path: string): void {
  const draft = `${path}.${randomToken()}`;
  try {
    fs.writeFileSync(draft, `${randomToken()}\n`, { flag: "wx", mode: 0o600, flush: true });
    makePrivate(draft, "file");
    fs.linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Whether this open stream goes to a file that other users may read, as `loraxd serve > log` mostly does. */
export function isSharedFile(descriptor: number): boolean {
  const stats = fs.fstatSync(descriptor);
  // Windows tells nothing about the readers of an open file.
  return stats.isFile() && (stats.uid !== process.getuid?.() || (stats.mode & 0o044) !== 0);
}

function unsafe(message: string, remedy: string): LoraxError {
  return new LoraxError("AccessDenied", message, { hint: `${remedy} to get a new token, or set LORAXD_TOKEN.` });
}
