import { expect } from "bun:test";
import { spawn } from "node:child_process";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { binaryPath } from "../../scripts/build/compile.ts";
import { folderWith } from "./folder.ts";
import { posix } from "./platform.ts";

/** These flags, and those that they lack to keep a daemon off the default ports and socket. */
export function privateFlags(...given) {
  const own = ["--port=0", "--mcp-port=0", "--lsp-port=0", `--socket=${join(folderWith(), "d.sock")}`];
  return [...own.filter((flag) => !given.some((other) => other.split("=")[0] === flag.split("=")[0])), ...given];
}

/** An environment that keeps loraxd off the user's own token and socket. */
export function privateEnv(env = {}) {
  const home = folderWith();
  const folders = { XDG_STATE_HOME: home, LOCALAPPDATA: env.XDG_STATE_HOME ?? home };
  return { ...process.env, ...folders, LORAXD_TOKEN: "", LORAXD_SOCKET: join(home, "none.sock"), ...env };
}

/** Runs `loraxd serve` in `cwd`, and resolves when it is ready. `addresses` holds what it printed, by name. */
export async function startDaemon(cwd, args = [], { command = [binaryPath], env = {} } = {}) {
  const child = spawn(command[0], [...command.slice(1), "serve", ...privateFlags(...args)], {
    cwd,
    env: privateEnv(env),
  });
  const exited = new Promise((resolve) => child.on("close", resolve));
  const printed = { stdout: "", stderr: "" };
  await new Promise((resolve, reject) => {
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (chunk) => {
        printed[stream] += chunk;
        if (printed[stream].includes("Ready\n")) resolve();
      });
    }
    exited.then((code) => reject(new Error(`loraxd serve exited with ${code}: ${printed.stderr}`)));
  });
  const addresses = Object.fromEntries([...printed.stdout.matchAll(/^(\S+) +(.+)$/gm)].map((row) => row.slice(1)));
  const token = new URLSearchParams(addresses.Page?.split("#")[1]).get("token") ?? undefined;
  const authorization = token ? { Authorization: `Bearer ${token}` } : {};
  return {
    token,
    /** The header that carries the token. */
    authorization,
    child,
    exited,
    printed,
    addresses,
    /** Calls a REST operation. */
    async post(name, fields = {}, headers = authorization) {
      const body = JSON.stringify(fields);
      const response = await fetch(`${addresses.REST}/api/${name}`, { method: "POST", body, headers });
      return { status: response.status, body: await response.json() };
    },
    stop() {
      // Windows has no signal that asks a process to end.
      if (posix) child.kill("SIGTERM");
      else spawn(binaryPath, ["stop", `--socket=${addresses.gRPC}`], { stdio: "ignore" });
      return exited;
    },
  };
}

/** Asks again until the answer is the wanted one, for things that happen in their own time. */
export async function eventually(ask, wanted) {
  for (let tries = 0; tries < 600 && !Bun.deepEquals(await ask(), wanted); tries++) await Bun.sleep(25);
  expect(await ask()).toEqual(wanted);
}

/** A request with exactly these headers, which `fetch` would not send. */
export function rawRequest(url, { method = "GET", headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, agent: false }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, text: await text(response) });
    });
    sent.on("error", reject).end(body);
  });
}

/** A C file that takes a worker a while. */
export function largeSource(functions, prefix = "f") {
  return Array.from({ length: functions }, (_, n) => `int ${prefix}${n}(int a) { return a + ${n}; }\n`).join("");
}
