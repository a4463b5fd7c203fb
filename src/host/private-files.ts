// Files that are for this user alone. On Windows the access list of LOCALAPPDATA, which they inherit, sees to that.
import type { Stats } from "node:fs";
import { join } from "node:path";
import { builtins } from "./builtins.ts";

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

/** Whether it is this user's, and grants none of these permissions. */
export function isPrivate({ uid, mode }: Stats, forbidden: number): boolean {
  return process.platform === "win32" || (uid === process.getuid?.() && (mode & forbidden) === 0);
}
