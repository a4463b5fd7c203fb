import { type SpawnSyncOptions, spawnSync } from "node:child_process";

/** Runs a program and gives its stdout. Its stderr shows only in the error that a failure throws. */
export function outputOf(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const { status, error, stdout, stderr } = spawnSync(program, args, { maxBuffer: 2 ** 30, ...options });
  if (error) throw error;
  if (status !== 0) throw new Error(`${program} ${args.slice(0, 12).join(" ")} exited with ${status}\n${stderr}`);
  return stdout.toString();
}
