import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { fromRoot } from "./root.ts";

/** Runs a program in the repository's root, with its output shown, and throws if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: fromRoot(), stdio: "inherit", ...options });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} exited with ${status}`);
}
