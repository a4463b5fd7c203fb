import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { connectDaemon } from "../../src/clients/typescript/daemon/index.ts";
import { eventually, largeSource, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath, runtimes } from "../support/server.ts";

const root = folderWith({ "a.c": "int a;" });
const loraxd = (args, env = {}) => spawnSync(binaryPath, args, { encoding: "utf8", env: { ...process.env, ...env } });
const modeOf = (path) => statSync(path).mode & 0o777;

test("status and stop find the user's own socket, which nobody else can reach", async () => {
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
  expect(modeOf(socket)).toBe(0o600);
  expect(await startAgain().catch(({ message }) => message)).toContain(`A daemon is already running at ${socket}`);
  expect(loraxd(["status", `--socket=${socket}`]).status).toBe(0);
  first.child.kill("SIGKILL");
  await first.exited;
  expect(existsSync(socket)).toBe(true);
  const second = await startAgain();
  expect(loraxd(["status", `--socket=${socket}`]).status).toBe(0);
  expect(await second.stop()).toBe(0);
  expect(existsSync(socket)).toBe(false);
});

test("a socket never takes the place of a file, and a failed start leaves none", async () => {
  const refusal = (...args) => startDaemon(root, args).catch(({ message }) => message);
  expect(await refusal("--socket=a.c")).toContain("no socket");
  expect(readFileSync(join(root, "a.c"), "utf8")).toBe("int a;");
  expect(await refusal(`--socket=${"s".repeat(120)}`)).toContain("--socket");
  expect(await refusal("--socket=left.sock", "--port=70000")).toContain("--port");
  expect(existsSync(join(root, "left.sock"))).toBe(false);
});

test("SIGTERM cancels work that is too long to finish, and tells its clients", async () => {
  const source = largeSource(20_000);
  const large = folderWith(Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`vendor/${n}.c`, source])));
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
