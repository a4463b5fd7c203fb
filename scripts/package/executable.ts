import { existsSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../build/compile.ts";
import { fromRoot } from "../build/root.ts";
import { installCorpus } from "../corpus/install.ts";
import type { Target } from "./targets.ts";

/** Bun's runtime for a target, of the version that builds. npm installs only this machine's; the rest are cached. */
function runtimeOf({ runtime, suffix }: Target): string {
  const installed = fromRoot("node_modules", runtime);
  const folder = existsSync(installed) ? installed : installCorpus({ registry: "npm", name: runtime, version: Bun.version });
  return join(folder, "bin", `bun${suffix}`);
}

/** Compiles a target's executable into a folder, and returns its path. */
export function buildExecutable(target: Target, folder: string): string {
  const path = join(folder, `loraxd-${target.name}${target.suffix}`);
  // With the whole runtime, a zip would be over the limit.
  compile(path, ["--trim", `--target=${target.bunTarget}`, `--compile-executable-path=${runtimeOf(target)}`]);
  return path;
}
