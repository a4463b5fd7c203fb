import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { serve } from "../../../src/commands/serve/serve.ts";
import { binaryPath } from "../../build/compile.ts";

const freePorts = Object.keys(serve.flags)
  .filter((flag) => flag.endsWith("port"))
  .map((flag) => `--${flag}=0`);

const token = crypto.randomUUID();
export const headers = { Authorization: `Bearer ${token}` };

export interface Addresses {
  gRPC: string;
  REST: string;
  MCP: string;
}

/** Runs `use` against a new daemon for `root`, on free ports and a socket of its own. */
export async function withDaemon(root: string, use: (addresses: Addresses) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "loraxd-"));
  const flags = [`--root=${root}`, `--socket=${join(folder, "d.sock")}`, ...freePorts];
  const child = spawn(binaryPath, ["serve", ...flags], {
    stdio: ["ignore", "pipe", 2],
    env: { ...process.env, LORAXD_TOKEN: token },
  });
  const closed = once(child, "close");
  try {
    await use(await addressesOf(child));
  } finally {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
}

async function addressesOf({ stdout }: ChildProcess): Promise<Addresses> {
  const printed: string[][] = [];
  for await (const line of createInterface({ input: stdout as NodeJS.ReadableStream })) {
    if (line === "Ready") return Object.fromEntries(printed);
    printed.push(line.split(/ +(.*)/));
  }
  throw new Error("The daemon did not start");
}

export async function post<Result>({ REST }: Addresses, operation: string, fields: object): Promise<Result> {
  const response = await fetch(`${REST}/api/${operation}`, { method: "POST", headers, body: JSON.stringify(fields) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
