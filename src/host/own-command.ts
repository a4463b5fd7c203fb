import { fileURLToPath } from "node:url";

/** Defined by the build for Node: the command's bundle, relative to the others. */
declare const BUNDLED_MAIN: string | undefined;

/** The program and arguments that start this package's own loraxd under the running runtime. */
export function ownCommand(): [string, ...string[]] {
  const main = new URL(typeof BUNDLED_MAIN === "string" ? BUNDLED_MAIN : "../main.ts", import.meta.url);
  return [process.execPath, fileURLToPath(main)];
}
