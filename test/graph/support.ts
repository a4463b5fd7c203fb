import { readFileSync } from "node:fs";
import { sep } from "node:path";
import { fromRoot } from "../../scripts/build/root.ts";
import { folderWith } from "../support/folder.ts";
import { startServer } from "../support/server.ts";

/** The files of `projects/<name>.txt`, each after a line `=== path`. */
export function projectFiles(name) {
  const [, ...parts] = readFileSync(fromRoot("test", "graph", "projects", `${name}.txt`), "utf8").split(/^=== (.*)\n/m);
  return Object.fromEntries(parts.flatMap((part, index) => (index % 2 === 0 ? [[part, parts[index + 1]]] : [])));
}

const slashed = (value) => (Array.isArray(value) ? value.map(slashed) : value.replaceAll(sep, "/"));
const pathsWithSlashes = (key, value) => (["file", "resolved", "cycles"].includes(key) ? slashed(value) : value);

/** Runs `use` with a function that gives the result of a request about these files. */
export async function inProject(files, use) {
  const cwd = folderWith(files);
  const server = startServer(undefined, [], { cwd });
  const ask = async (command, fields = {}) => {
    const { result, error } = await server.ask({ command, ...fields });
    if (error) throw new Error(error.message);
    return JSON.parse(JSON.stringify(result), pathsWithSlashes);
  };
  try {
    await use(ask, cwd);
  } finally {
    await server.finish();
  }
}
