import { afterAll, beforeAll, expect, test } from "bun:test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { condaTool } from "../../scripts/build/tools.ts";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";

const grpcurl = condaTool("grpcurl");
const root = folderWith({ "a.c": "int one(void) { return 1; }\n" });
let daemon = null;
beforeAll(async () => {
  daemon = await startDaemon(root);
});
afterAll(() => daemon.stop());

const target = () => ["-plaintext", `unix://${daemon.addresses.gRPC}`];
const run = (flags, ...words) => spawnSync(grpcurl, [...flags, ...target(), ...words], { encoding: "utf8" });
const invoke = (method, request) => run(["-d", JSON.stringify(request)], method);
const call = (method, request = {}) => JSON.parse(`[${invoke(method, request).stdout.replaceAll("}\n{", "},{")}]`);

test("reflection lists and describes the services", () => {
  expect(run([], "list").stdout.trim().split("\n")).toEqual([
    "grpc.health.v1.Health",
    "grpc.reflection.v1.ServerReflection",
    "loraxd.v1.DaemonService",
    "loraxd.v1.ExecutionService",
    "loraxd.v1.WorkspaceService",
  ]);
  expect(run([], "describe", "loraxd.v1.ExecutionService.WatchExecution").stdout).toContain("returns ( stream");
  expect(run([], "describe", "loraxd.v1.None").stderr).toContain("not found");
});

test("health and negotiation", () => {
  expect(call("grpc.health.v1.Health/Check")).toEqual([{ status: "SERVING" }]);
  expect(invoke("grpc.health.v1.Health/Check", { service: "none" }).stderr).toContain("NotFound");
  expect(call("loraxd.v1.DaemonService/Negotiate", { api_majors: [1, 2] })).toEqual([{ apiMajor: 1 }]);
  expect(invoke("loraxd.v1.DaemonService/Negotiate", { api_majors: [2] }).stderr).toContain("FailedPrecondition");
});

test("open, run and watch", () => {
  const [{ workspace }] = call("loraxd.v1.WorkspaceService/OpenWorkspace");
  const executions = (method, request) => call(`loraxd.v1.ExecutionService/${method}`, request);
  const [{ session }] = executions("CreateSession", { workspace_id: workspace.id, query: "(identifier) @name" });
  const [{ execution }] = executions("StartExecution", { session_id: session.id });
  expect(executions("WatchExecution", { execution_id: execution.id })).toMatchObject([
    { started: {} },
    { match: { file: "a.c", captures: [{ text: "one" }] } },
    { finished: { state: "EXECUTION_STATE_COMPLETED", matchCount: 1 } },
  ]);
  expect(executions("GetExecution", { execution_id: execution.id })[0].matches).toHaveLength(1);
});

test("shutdown answers, and tells those who watch the health", async () => {
  const watcher = spawn(grpcurl, [...target(), "grpc.health.v1.Health/Watch"]);
  const closed = once(watcher, "close");
  let seen = "";
  watcher.stdout.on("data", (chunk) => {
    seen += chunk;
  });
  await once(watcher.stdout, "data");
  expect(call("loraxd.v1.DaemonService/Shutdown")).toEqual([{}]);
  await closed;
  expect(seen.match(/\w*SERVING/g)).toEqual(["SERVING", "NOT_SERVING"]);
  expect(await daemon.exited).toBe(0);
});
