import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { connectDaemon } from "../../src/clients/typescript/daemon/index.ts";
import { eventually, largeSource, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { posix } from "../support/platform.ts";
import { binaryPath, runtimes } from "../support/server.ts";

const root = folderWith({ "a.c": "int a;" });
/** Much work, in a folder that a workspace does not load. */
const source = largeSource(20_000);
const large = folderWith(Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`vendor/${n}.c`, source])));
const loraxd = (args, env = {}) => spawnSync(binaryPath, args, { encoding: "utf8", env: { ...process.env, ...env } });
const modeOf = (path) => statSync(path).mode & 0o777;

test.if(posix)("status and stop find the user's own socket, which nobody else can reach", async () => {
  const env = { XDG_RUNTIME_DIR: folderWith(), LORAXD_SOCKET: "" };
  const daemon = await startDaemon(root, ["--socket="], { env });
  const socket = join(env.XDG_RUNTIME_DIR, "loraxd", "daemon.sock");
  expect([modeOf(socket), modeOf(dirname(socket))]).toEqual([0o600, 0o700]);
  expect(loraxd(["status"], env)).toMatchObject({ status: 0, stdout: expect.stringContaining(daemon.addresses.REST) });
  expect(JSON.parse(loraxd(["status", "--json"], env).stdout)).toMatchObject({ running: true, pid: daemon.child.pid });
  expect(loraxd(["stop"], env).status).toBe(0);
  expect(existsSync(socket)).toBe(false);
  expect(await daemon.exited).toBe(0);
  expect(daemon.printed.stderr).toBe("");
  for (const command of ["status", "stop"]) {
    expect(loraxd([command], env)).toMatchObject({ status: 1, stdout: `No daemon is running at ${socket}\n` });
  }
});

test.each(runtimes)("on %s, a second daemon is refused, and a stale socket replaced", async (_name, command) => {
  const first = await startDaemon(root, [], { command });
  const socket = first.addresses.gRPC;
  const startAgain = () => startDaemon(root, [`--socket=${socket}`], { command });
  if (posix) expect(modeOf(socket)).toBe(0o600);
  expect(await startAgain().catch(({ message }) => message)).toContain(`A daemon is already running at ${socket}`);
  expect(loraxd(["status", `--socket=${socket}`]).status).toBe(0);
  first.child.kill("SIGKILL");
  await first.exited;
  expect(existsSync(socket)).toBe(posix);
  const second = await startAgain();
  expect(loraxd(["status", `--socket=${socket}`]).status).toBe(0);
  expect(await second.stop()).toBe(0);
  expect(existsSync(socket)).toBe(false);
});

test.if(posix)("a socket never takes the place of a file, and a failed start leaves none", async () => {
  const refusal = (...args) => startDaemon(root, args).catch(({ message }) => message);
  expect(await refusal("--socket=a.c")).toContain("no socket");
  expect(readFileSync(join(root, "a.c"), "utf8")).toBe("int a;");
  expect(await refusal(`--socket=${"s".repeat(120)}`)).toContain("--socket");
  expect(await refusal("--socket=left.sock", "--port=70000")).toContain("--port");
  expect(existsSync(join(root, "left.sock"))).toBe(false);
});

test("stopping cancels work that is too long to finish, and tells its clients", async () => {
  const daemon = await startDaemon(large, ["--threads=1", "--log-level=debug"]);
  const client = await connectDaemon({ socket: daemon.addresses.gRPC });
  const session = await client.createSession((await client.openWorkspace()).id, {
    language: "c",
    query: "(comment) @c",
  });
  const events = client.watchExecution((await client.startExecution(session.id, { paths: ["vendor"] })).id);
  await events.next();
  const scan = daemon.post("scan", { paths: ["vendor"], operation: "check" });
  await eventually(() => daemon.printed.stderr.includes('"command":"scan"'), true);
  const exited = daemon.stop();
  expect(await scan).toMatchObject({ status: 503, body: { error: { code: "Cancelled" } } });
  expect(await Array.fromAsync(events)).toMatchObject([{ kind: "finished", execution: { state: "cancelled" } }]);
  expect(await exited).toBe(0);
  expect(existsSync(daemon.addresses.gRPC)).toBe(false);
  client.close();
});

test.if(posix)("SIGTERM lets a request that is under way finish", async () => {
  const daemon = await startDaemon(root, ["--no-token"]);
  const { hostname, port } = new URL(daemon.addresses.REST);
  const client = connect(Number(port), hostname);
  client.write("POST /api/languages HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
  await once(client, "readable");
  const exited = daemon.stop();
  await eventually(() => existsSync(daemon.addresses.gRPC), false);
  client.write("{}");
  expect(await text(client)).toContain("200 OK");
  expect(await exited).toBe(0);
});

test.each([
  ["REST", "/api/scan", { paths: ["vendor"], operation: "check" }],
  [
    "MCP",
    "/mcp",
    { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "outline", arguments: { path: "vendor" } } },
  ],
])("a %s client that leaves has its work cancelled", async (name, path, fields) => {
  const daemon = await startDaemon(large, ["--threads=1", "--log-level=debug"]);
  const leave = new AbortController();
  const headers = {
    "Content-Type": "application/json",
    Accept: "application/json, text/event-stream",
    ...daemon.authorization,
  };
  const options = { method: "POST", headers, body: JSON.stringify(fields), signal: leave.signal };
  fetch(new URL(path, daemon.addresses[name]), options).catch(() => {});
  await eventually(() => daemon.printed.stderr.includes('"command":"scan"'), true);
  leave.abort();
  await eventually(() => daemon.printed.stderr.includes('"code":"Cancelled"'), true);
  await daemon.stop();
});

test("gRPC refuses calls past its limit, and counts watchers apart", async () => {
  const daemon = await startDaemon(large, ["--threads=1", "--max-requests=1"]);
  const client = await connectDaemon({ socket: daemon.addresses.gRPC });
  const session = await client.createSession((await client.openWorkspace()).id, {
    language: "c",
    query: "(comment) @c",
  });
  const { id } = await client.startExecution(session.id, { paths: ["vendor"] });
  const first = client.watchExecution(id);
  await first.next();
  expect(
    await client
      .watchExecution(id)
      .next()
      .catch(({ kind }) => kind),
  ).toBe("busy");
  await client.cancelExecution(id);
  expect(await Array.fromAsync(first)).toHaveLength(1);
  const loading = client.openWorkspace("vendor").catch(({ kind }) => kind);
  await eventually(async () => (await client.info()).workspaceCount, 2);
  expect(await client.getSession(session.id).catch(({ kind }) => kind)).toBe("busy");
  await daemon.stop();
  expect(await loading).toBe("cancelled");
  client.close();
});
