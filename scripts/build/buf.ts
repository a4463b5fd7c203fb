import { run } from "./run.ts";

/** Runs Buf in the repository's root. */
export function buf(...args: string[]): void {
  run("node", ["node_modules/@bufbuild/buf/bin/buf", ...args], { stdio: ["ignore", 2, 2] });
}
