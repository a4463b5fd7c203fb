import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buf } from "../../scripts/build/buf.ts";
import { fromRoot } from "../../scripts/build/root.ts";
import { connectDaemon } from "../../src/clients/typescript/daemon/index.ts";
import { eventually, largeSource, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { underWine } from "../support/platform.ts";
import { runtimes } from "../support/server.ts";

const query = "(function_definition name: (identifier) @name)";
const many = 20_000;
const failure = (call) =>
  call.then(
    () => "no error",
    ({ kind, fault }) => [kind, fault?.code],
  );

test.if(!underWine)("the .proto files pass Buf's lint and are formatted", () => {
  expect(() => buf("lint", "proto")).not.toThrow();
  expect(() => buf("format", "--diff", "--exit-code", "proto")).not.toThrow();
});

describe.each(runtimes)("gRPC on %s", (_name, command) => {
  const root = folderWith({
    "small/a.py": "def one():\n    pass\ndef two():\n    pass\n",
    "small/b.c": "int three(void) { return 3; }\n",
    "small/broken.js": "function (",
    "large/a.c": largeSource(many),
  });
  let daemon = null;
  let client = null;
  beforeAll(async () => {
    daemon = await startDaemon(root, [], { command });
    client = await connectDaemon({ socket: daemon.addresses.gRPC });
  });
  afterAll(async () => {
    client.close();
    await daemon.stop();
  });

  const sessionIn = async (folder, options = {}) =>
    client.createSession((await client.openWorkspace(folder)).id, { query, ...options });
  const eventsOf = ({ id }) => Array.fromAsync(client.watchExecution(id));

  test("tells what it is", async () => {
    expect(client.apiMajor).toBe(1);
    expect(await client.info()).toMatchObject({ pid: daemon.child.pid, roots: [root], apiMajors: [1] });
  });

  test("a workspace is shared by clients and protocols, and follows the disk", async () => {
    const [workspace, again] = await Promise.all([
      client.openWorkspace("small"),
      client.openWorkspace(join(root, "small")),
    ]);
    expect(again).toEqual(workspace);
    expect(await client.listWorkspaces()).toEqual([workspace]);
    expect((await daemon.post("workspaces")).body.workspaces).toEqual([workspace]);
    expect((await client.documents(workspace.id, { faultyOnly: true })).documents).toMatchObject([
      { file: "broken.js" },
    ]);
    expect(await client.symbols(workspace.id, { name: "t", limit: 1 })).toMatchObject({
      symbols: [{ file: "a.py", name: "two", startLine: 3 }],
      total: 2,
      nextOffset: 1,
    });
    writeFileSync(join(root, "small/new.sh"), "");
    await eventually(async () => (await client.getWorkspace(workspace.id)).documentCount, 4);
  });

  test("an execution streams its events, also to a late watcher, and keeps its result", async () => {
    const session = await sessionIn("small");
    expect(await client.getSession(session.id)).toEqual(session);
    const execution = await client.startExecution(session.id);
    const events = await eventsOf(execution);
    expect(events.map(({ kind, match }) => match?.captures[0].text ?? kind)).toEqual([
      "started",
      "one",
      "two",
      "three",
      "finished",
    ]);
    expect(events[1].match).toEqual({
      index: 0,
      file: "a.py",
      language: "python",
      pattern: 0,
      captures: [
        {
          name: "name",
          text: "one",
          startPosition: { row: 0, column: 4 },
          endPosition: { row: 0, column: 7 },
          startIndex: 4,
          endIndex: 7,
          parent: "one",
          type: "identifier",
          within: "one",
        },
      ],
    });
    expect(await eventsOf(execution)).toEqual(events);
    expect(await client.getExecution(execution.id)).toEqual(events.at(-1).execution);
    expect(await Array.fromAsync(client.matches(execution.id, { offset: 1, limit: 1 }))).toEqual([events[2].match]);
  });

  test.each([
    [{ limit: 2 }, { matchCount: 2, truncated: true }],
    [{ limit: 3 }, { matchCount: 3, truncated: false }],
    [{ paths: ["b.c", "none.c"] }, { matchCount: 1, errors: [{ code: "FileNotFound", file: "none.c" }] }],
  ])("an execution has its own %j", async (options, outcome) => {
    const events = await eventsOf(await client.startExecution((await sessionIn("small")).id, options));
    expect(events.at(-1).execution).toMatchObject({ state: "completed", ...outcome });
  });

  test("closing a workspace closes its sessions and their executions", async () => {
    const session = await sessionIn("small");
    const execution = await client.startExecution(session.id);
    await client.closeWorkspace(session.workspaceId);
    for (const call of [
      client.getWorkspace(session.workspaceId),
      client.getSession(session.id),
      eventsOf(execution),
    ].map(failure)) {
      expect(await call).toEqual(["not-found", "NotFound"]);
    }
    expect(await client.info()).toMatchObject({ workspaceCount: 0, sessionCount: 0, executionCount: 0 });
  });

  test("errors are classified, with the daemon's account", async () => {
    const error = await sessionIn("small", { language: "c", query: "\n(identifer) @é" }).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "DaemonError", kind: "invalid", fault: { code: "InvalidQuery", line: 2 } });
    const { id } = await sessionIn("small");
    expect(await failure(client.openWorkspace(".."))).toEqual(["denied", "AccessDenied"]);
    expect(await failure(client.openWorkspace("😀".repeat(1000)))).toEqual(["not-found", "FileNotFound"]);
    expect(await failure(client.startExecution(id, { paths: ["../large"] }))).toEqual(["denied", "AccessDenied"]);
    expect(await failure(client.startExecution(id, { limit: -1 }))).toEqual(["invalid", undefined]);
    expect(await failure(sessionIn("small", { query: " ".repeat(2_000_000) }))).toEqual(["invalid", undefined]);
    expect(await failure(client.info({ signal: AbortSignal.abort() }))).toEqual(["cancelled", undefined]);
    expect(await failure(connectDaemon({ socket: join(root, "none.sock") }))).toEqual(["unavailable", undefined]);
  });

  test("a watcher that stops reading falls behind, and holds up nobody", async () => {
    const execution = await client.startExecution((await sessionIn("large")).id);
    const slow = client.watchExecution(execution.id);
    await slow.next();
    for await (const { kind } of client.watchExecution(execution.id)) if (kind === "match") break;
    await eventually(async () => (await client.getExecution(execution.id)).state, "completed");
    expect(await Array.fromAsync(client.matches(execution.id))).toHaveLength(many);
    await Bun.sleep(3000);
    const events = await Array.fromAsync(slow);
    const { index, missed } = events.find(({ kind }) => kind === "lagged");
    expect(events.filter(({ kind }) => kind === "match").length + missed).toBe(many);
    expect(index + missed).toBe(many);
    expect(events.at(-1).execution.state).toBe("completed");
  });

  test("a cancelled execution says so to its watcher", async () => {
    const execution = await client.startExecution((await sessionIn("large", { query: "(_) @any" })).id);
    const events = eventsOf(execution);
    expect((await client.cancelExecution(execution.id)).state).toBe("cancelled");
    expect((await events).at(-1).execution.state).toBe("cancelled");
    await client.closeExecution(execution.id);
    expect(await failure(client.getExecution(execution.id))).toEqual(["not-found", "NotFound"]);
  });

  test.if(!underWine)("the client runs under Node, finds the daemon, and lets the process end", async () => {
    const outdir = folderWith();
    const entrypoints = [fromRoot("src/clients/typescript/daemon/index.ts")];
    await Bun.build({ entrypoints, outdir, target: "node", naming: "client.mjs" });
    const script = `import { connectDaemon } from "./client.mjs";
      const daemon = await connectDaemon();
      const session = await daemon.createSession((await daemon.openWorkspace("small")).id, { query: "${query}" });
      const { id } = await daemon.startExecution(session.id, { limit: 1 });
      for await (const { kind } of daemon.watchExecution(id)) console.log(kind);
      daemon.close();`;
    const env = { ...process.env, LORAXD_SOCKET: daemon.addresses.gRPC };
    const options = { cwd: outdir, env, encoding: "utf8", timeout: 60_000 };
    expect(spawnSync("node", ["--input-type=module", "-e", script], options)).toMatchObject({
      status: 0,
      stdout: "started\nmatch\nfinished\n",
    });
  });
});
