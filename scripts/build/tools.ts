import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run } from "./run.ts";

const quiet = { stdio: ["ignore", 2, 2] } satisfies Parameters<typeof run>[2];

/** The path of `program`: the one on PATH, or else installed once from conda-forge into the user's cache. */
export function condaTool(program: string, spec: string = program): string {
  const found = Bun.which(program);
  if (found) return found;
  const prefix = join(homedir(), ".cache", "loraxd", "tools", spec.replace(/\W+/g, "-"));
  const path = join(prefix, "bin", program);
  if (existsSync(path)) return path;
  if (!Bun.which("micromamba")) {
    throw new Error(`${program} is needed: put it on PATH, or install micromamba to have it fetched`);
  }
  run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", spec], quiet);
  return path;
}

/** The path of `program`: the one on PATH, or else installed from Debian's packages when run as root. */
export function debianTool(program: string, ...packages: string[]): string {
  if (!Bun.which(program) && process.getuid?.() === 0 && Bun.which("apt-get")) {
    run("apt-get", ["update", "-qq"], quiet);
    run("apt-get", ["install", "-y", "-qq", ...packages], quiet);
  }
  const found = Bun.which(program);
  if (!found) throw new Error(`${program} is needed: put it on PATH (Debian: ${packages.join(", ")})`);
  return found;
}
