// Files that are for this user alone. Node and Deno cannot see Windows' access lists, and trust the inherited ones.
import type { Stats } from "node:fs";
import { join } from "node:path";
import { builtins } from "./builtins.ts";
import { accessOf, hasAccessLists, restrictToUser } from "./windows-access.ts";

const places = {
  state: { variable: "XDG_STATE_HOME", fallback: ".local/state" },
  cache: { variable: "XDG_CACHE_HOME", fallback: ".cache" },
};

/** Where loraxd keeps things of one kind for this user. */
export function userFolder(kind: keyof typeof places): string {
  const { variable, fallback } =
    process.platform === "win32" ? { variable: "LOCALAPPDATA", fallback: "AppData/Local" } : places[kind];
  return join(process.env[variable] || join(builtins.os.homedir(), fallback), "loraxd");
}

/** The bits of a mode by which other users may do a thing. */
const modeBits = { nothing: 0, write: 0o022, "read or write": 0o077 };

/** Whether it is this user's, and lets no other user do this. */
export function isPrivate(path: string, forbidden: keyof typeof modeBits, stats?: Stats): boolean {
  if (process.platform !== "win32") {
    const { uid, mode } = stats ?? builtins.fs.statSync(path);
    return uid === process.getuid?.() && (mode & modeBits[forbidden]) === 0;
  }
  if (!hasAccessLists) return true;
  const access = accessOf(path);
  if (!access?.isOwn) return false;
  return forbidden === "nothing" || (!access.othersMayWrite && (forbidden === "write" || !access.othersMayRead));
}

/** Closes it to other users, where the file system can. */
export function makePrivate(path: string, kind: "file" | "folder"): void {
  if (hasAccessLists) restrictToUser(path, kind === "folder");
  else builtins.fs.chmodSync(path, kind === "folder" ? 0o700 : 0o600);
}
