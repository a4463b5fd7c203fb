import { existsSync, statSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import { accessOf, hasAccessLists } from "./windows-access.ts";

const windows = process.platform === "win32";
const pipePrefix = "\\\\.\\pipe\\";

/** The folder of the default socket. Only its owner may enter it. */
export function privateFolder(): string {
  const runtime = process.env.XDG_RUNTIME_DIR;
  return runtime ? join(runtime, "loraxd") : join(tmpdir(), `loraxd-${process.getuid?.()}`);
}

/** Where the daemon listens: at `given`, at `LORAXD_SOCKET`, or at the user's default. On Windows it is a pipe. */
export function socketPath(given?: string): string {
  const named = given || process.env.LORAXD_SOCKET;
  if (!windows) return resolve(named || join(privateFolder(), "daemon.sock"));
  if (named?.startsWith(pipePrefix)) return named;
  return pipePrefix + (named || `loraxd-${userInfo().username}`).replaceAll("\\", "/");
}

/** Whether another user listens there. */
export function isForeignSocket(path: string): boolean {
  if (windows) return hasAccessLists && accessOf(path)?.isOwn === false;
  return existsSync(path) && statSync(path).uid !== process.getuid?.();
}
