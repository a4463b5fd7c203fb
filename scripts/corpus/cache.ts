import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

/** A path in the user's cache, which may be deleted at any time between runs. */
export function cachePath(...parts: string[]): string {
  return join(homedir(), ".cache", "loraxd", ...parts);
}

/**
 * Makes `path` unless it exists. `make` works in a scratch folder and returns what is to become `path`,
 * so that processes which race each see either nothing or the whole result.
 */
export function makeOnce(path: string, make: (scratch: string) => string): string {
  if (existsSync(path)) return path;
  mkdirSync(dirname(path), { recursive: true });
  const scratch = mkdtempSync(`${path}.partial-`);
  try {
    renameSync(make(scratch), path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return path;
}
