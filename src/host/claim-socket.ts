import { chmodSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { dirname } from "node:path";
import { LoraxError } from "../core/errors.ts";
import { isForeignSocket, privateFolder } from "./socket-path.ts";
import { hasAccessLists, restrictToUser } from "./windows-access.ts";

/** Longer paths are cut short by the system, without a word. */
const maxPathBytes = process.platform === "linux" ? 107 : 103;

const otherPath = "Choose another path with --socket.";

/** Calls `bind` with the path cleared of a stale socket, so that the new one is its owner's alone from the start. */
export async function claimSocket(path: string, bind: () => Promise<void>): Promise<void> {
  try {
    await (process.platform === "win32" ? requireFreePipe(path) : clearPath(path));
    const mask = process.umask(0o177);
    await bind().finally(() => process.umask(mask));
    // Until now other users could open the pipe, but not write to it.
    if (hasAccessLists && !restrictToUser(path, false)) {
      throw new LoraxError("AccessDenied", `Cannot close ${path} to other users`);
    }
  } catch (error) {
    if (error instanceof LoraxError) throw error;
    // Another daemon may have started at the same moment.
    await requireNoDaemon(path);
    throw new LoraxError("AccessDenied", `Cannot listen on ${path}: ${(error as Error).message}`, { hint: otherPath });
  }
}

/** All users share the names of pipes. */
async function requireFreePipe(path: string): Promise<void> {
  if (isForeignSocket(path)) throw new LoraxError("AccessDenied", `Another user has ${path}`, { hint: otherPath });
  await requireNoDaemon(path);
}

async function clearPath(path: string): Promise<void> {
  if (Buffer.byteLength(path) > maxPathBytes) {
    throw new LoraxError("InvalidRequest", `A socket's path may have ${maxPathBytes} bytes: ${path}`, {
      hint: otherPath,
    });
  }
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (folder === privateFolder()) {
    const stats = lstatSync(folder);
    if (!stats.isDirectory() || stats.uid !== process.getuid?.()) throw new Error(`${folder} is not your own folder`);
    chmodSync(folder, 0o700);
  }
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isSocket()) throw new Error("something that is no socket has that name");
  const { code, message } = await requireNoDaemon(path);
  if (code !== "ECONNREFUSED" && code !== "ENOENT") throw new Error(message);
  if (lstatSync(path, { throwIfNoEntry: false })?.ctimeMs === found.ctimeMs) rmSync(path, { force: true });
}

/** Gives the reason why nobody answers. */
function requireNoDaemon(path: string): Promise<NodeJS.ErrnoException> {
  return new Promise((resolve, reject) => {
    const probe = connect(path, () => {
      probe.destroy();
      const hint = "Stop it with loraxd stop, or give this one another --socket.";
      reject(new LoraxError("Busy", `A daemon is already running at ${path}`, { hint }));
    });
    probe.on("error", resolve);
  });
}
