import { readFileSync } from "node:fs";
import { fromRoot } from "./root.ts";

/** Changes whenever anything changes that could shape a record, so that no build trusts another's stored ones. */
export function extractorVersion(): string {
  const patterns = ["src/{core,services}/**", "{grammars,runtime}/**", "scripts/build/**", "package-lock.json"];
  const files = patterns.flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(fromRoot())]).sort();
  return files.reduce((hash, file) => BigInt(Bun.hash(readFileSync(fromRoot(file)), hash)), 0n).toString(36);
}
