import { expect, test } from "bun:test";
import { Debugger } from "../../src/services/debug/debugger.ts";
import { sessionsOf } from "../../src/services/executions/sessions.ts";
import { workspacesOf } from "../../src/services/index/workspaces.ts";
import { Services } from "../../src/services/services.ts";
import { defaultSettings } from "../../src/services/settings.ts";
import { largeSource } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { native } from "../support/platform.ts";
import { adapters, files, threadId } from "./support.ts";

const start = adapters();

/** A run that takes many seconds, and has one match: in its last file. */
async function longRun() {
  const source = largeSource(5000);
  const many = Array.from({ length: 200 }, (_, index) => [`src/f${index}.c`, source]);
  const client = await start({ ...Object.fromEntries(many), "src/z.c": "// the end\n" });
  await client.prepare({ query: "(comment) @c" });
  await client.configurationDoneRequest();
  return client;
}

test("pause and terminate act in the middle of a large folder", async () => {
  const client = await longRun();
  await client.refuses("next", { threadId }, "The query is running");
  await client.refuses("stackTrace", { threadId }, "The query is running");
  expect(await client.go("pause")).toMatch(/^pause searching f\d+\.c:1:1$/);
  await client.refuses("evaluate", { expression: "(comment)" }, "There is no current node");
  await client.continueRequest({ threadId });
  expect(await client.go("terminate")).toBe("end");
  await client.refuses("continue", { threadId }, "The run has ended");
  await client.disconnectRequest();
  expect(await client.exited).toBe(0);
  expect(client.printed).toBe("");
});

test("the adapter exits when its client goes away during a run", async () => {
  const client = await longRun();
  client.child.stdin.end();
  expect(await client.exited).toBe(0);
});

test("a pause loses no match, and a long listing is cut short", async () => {
  const client = await start({ "src/a.c": largeSource(30_000) });
  await client.prepare({ query: "(number_literal) @n", stopOnEntry: true });
  await client.go("configurationDone");
  await client.go("next");
  const paused = client.waitForEvent("stopped");
  // In one write, so that the pause cannot come too late.
  client.child.stdin.cork();
  const requests = [client.continueRequest({ threadId }), client.pauseRequest({ threadId })];
  client.child.stdin.uncork();
  await Promise.all(requests);
  expect((await paused).body.reason).toBe("pause");
  expect((await client.frames())[0].name).toBe("match (number_literal)");
  expect(await client.go("continue")).toBe("end");
  expect(client.printed).toEndWith("Matches after the first 1000 are only counted.\n30000 matches in 1 file\n");
});

test("a launch that fails names the cause, and the next one works", async () => {
  const client = await start();
  const good = { cwd: client.folder, paths: ["src"], query: "(comment) @c" };
  const faults = [
    [{ query: "(function_defnition) @f" }, "Did you mean function_definition?"],
    [{ query: undefined }, "Missing required parameter: query or queryFile"],
    [{ queryFile: "calls.scm" }, "not both"],
    [{ query: undefined, queryFile: "none.scm" }, "File not found"],
    [{ paths: ["none{x}"] }, "none{x}"],
    [{ paths: 3 }, "Invalid parameter paths"],
    [{ language: "pyton" }, "Did you mean python?"],
  ];
  for (const [fault, cause] of faults) await client.refuses("launch", { ...good, ...fault }, cause);
  await client.refuses("attach", {}, "Unsupported request: attach");
  await client.refuses("setBreakpoints", { source: {} }, "source.path");
  client.child.stdin.write("Content-Length: 5\r\n\r\n{oops");
  await client.launchRequest(good);
  await client.refuses("launch", good, "launched already");
  const [exited] = await Promise.all([client.waitForEvent("exited"), client.configurationDoneRequest()]);
  expect(exited.body.exitCode).toBe(1);
});

test("a file that cannot be read is reported, and the run goes on", async () => {
  const client = await start({ ...files, "src/0.py": Buffer.from([1, 0, 0, 0, 0, 2, 0, 0, 9, 0, 0, 0, 0]) });
  await client.prepare();
  const [exited] = await Promise.all([client.waitForEvent("exited"), client.configurationDoneRequest()]);
  expect(client.printed).toStartWith(native("src/0.py: "));
  expect(client.printed).toContain("5 matches in 2 files");
  expect(exited.body.exitCode).toBe(2);
});

test.each([
  ["a header", { "q.scm": "; language: c\n(comment) @c" }, "q.scm"],
  ["its folder", { "queries/c/q.scm": "(comment) @c" }, "queries/c/q.scm"],
])("a query file's language comes from %s", async (_, query, queryFile) => {
  const client = await start({ ...query, "src/a.c": "// c\n", "src/b.py": "# python\n" });
  await client.prepare({ queryFile });
  await client.allStops();
  expect(client.printed).toEndWith(native("Skipped 1 (other language), such as src/b.py\n1 match in 1 file\n"));
});

test("the session and its workspace cannot be closed until the debugging ends", async () => {
  const services = new Services(defaultSettings());
  try {
    const { promise: stopped, resolve } = Promise.withResolvers();
    const debug = new Debugger(services, { stopped: resolve, bound() {}, output() {}, ended() {} });
    await debug.launch({ query: "(comment) @c", paths: [`${folderWith(files)}/src`], stopOnEntry: true });
    debug.start();
    await stopped;
    const { session } = debug.run.launch;
    expect(() => sessionsOf(services).close(session)).toThrow("in use");
    expect(() => workspacesOf(services).close(session.workspace)).toThrow("in use");
    debug.terminate();
    expect(sessionsOf(services).count).toBe(0);
    workspacesOf(services).close(session.workspace);
  } finally {
    services.close();
  }
});

test("a file with too many captures is passed over, and the next is searched", async () => {
  const client = await start({ "src/a.json": `[${"1,".repeat(170_000)}1]`, "src/b.json": "1" });
  await client.prepare({ query: "(number) @a @b @c" });
  await client.allStops();
  expect(client.printed).toStartWith(native("src/a.json: More than 500000 captures"));
  expect(client.printed).toEndWith("1 match in 1 file\n");
});

test("a message past the limit is dropped with a note, and the next is served", async () => {
  const client = await start(files, { flags: ["--max-message-bytes=1000"] });
  client.child.stdin.write(`Content-Length: 9000\r\n\r\n${" ".repeat(9000)}`);
  expect((await client.threadsRequest()).body.threads).toHaveLength(1);
  expect(client.printed).toMatch(/^Dropped a message of 9000 bytes: the limit is 8000.*--max-message-bytes/);
});

test("a header without an end ends the adapter", async () => {
  const client = await start();
  client.child.stdin.write("x".repeat(2000));
  expect(await client.exited).toBe(2);
});
