import { join } from "node:path";
import { compile } from "../build/compile.ts";
import { installCorpus } from "../corpus/install.ts";
import { hostTarget, type Target } from "./targets.ts";

/** Bun's runtime for a target, of the version that builds. Another machine's is fetched once, into the user's cache. */
export function runtimeOf({ name, runtime, suffix }: Target): string {
  if (name === hostTarget) return process.execPath;
  return join(installCorpus({ registry: "npm", name: runtime, version: Bun.version }), "bin", `bun${suffix}`);
}

/** Compiles a target's executable into a folder, and returns its path. */
export function buildExecutable(target: Target, folder: string, name = `loraxd-${target.name}`): string {
  const path = join(folder, name + target.suffix);
  compile(path, [`--target=${target.bunTarget}`, `--compile-executable-path=${runtimeOf(target)}`]);
  return path;
}
