import { afterAll } from "bun:test";
import { spawnSync } from "node:child_process";
import { binaryPath, startServer } from "../support/server.ts";

/** One server for a file's tests. `ask` gives the result, or throws the error object. */
export function sharedServer() {
  const server = startServer();
  afterAll(() => server.finish());
  return async (command, fields) => {
    const { result, error } = await server.ask({ command, ...fields });
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  };
}

export function loraxd(cwd, ...args) {
  return spawnSync(binaryPath, args, { cwd, encoding: "utf8" });
}

/** A source after the replacements of a result's matches. */
export function rewritten(source, matches) {
  return matches
    .filter(({ overlapped, replacement }) => !overlapped && replacement !== undefined)
    .reduceRight((text, { replacement, replaces, ...match }) => {
      const { startIndex, endIndex } = replaces ?? match;
      return text.slice(0, startIndex) + replacement + text.slice(endIndex);
    }, source);
}
