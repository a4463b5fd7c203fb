import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { binaryPath } from "../../scripts/build/compile.ts";
import { fromRoot } from "../../scripts/build/root.ts";
import { posix, underWine } from "./platform.ts";

export { binaryPath };

// Under Wine the packages are those for Linux.
const denoPackage = readdirSync(fromRoot("node_modules", "@deno")).find((name) => name.startsWith(process.platform));
export const denoPath = underWine ? "" : fromRoot("node_modules", "@deno", denoPackage, posix ? "deno" : "deno.exe");

const deno = [denoPath, "run", "--no-check", "--allow-all", `--config=${fromRoot("deno.json")}`];

/** The ways to start loraxd that the protocol tests cover, for `describe.each`. */
export const runtimes = [
  ["the compiled binary", [binaryPath]],
  ...(underWine ? [] : [["Deno", [...deno, fromRoot("src/main.ts")]]]),
];

export const casesFolder = fromRoot("test", "cases");

/** A running loraxd, driven as a plain client would. */
export function startServer(command = [binaryPath], args = [], options = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd: casesFolder, ...options });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const exited = new Promise((resolve) => child.on("close", resolve));
  child.stdin.on("error", () => {});
  const server = {
    child,
    exited,
    stderr: "",
    write: (bytes) => child.stdin.write(bytes),
    send: (...requests) => server.write(requests.map((request) => `${JSON.stringify(request)}\n`).join("")),
    readLine: async () => (await lines.next()).value,
    read: async () => JSON.parse(await server.readLine()),
    ask: (request) => {
      server.send(request);
      return server.read();
    },
    /** Ends the input, and gives the responses that were not yet read. */
    finish: async () => {
      child.stdin.end();
      const rest = [];
      for await (const line of lines) rest.push(JSON.parse(line));
      await exited;
      return rest;
    },
  };
  child.stderr.on("data", (chunk) => {
    server.stderr += chunk;
  });
  return server;
}
