import { afterAll, expect, test } from "bun:test";
import { Executions } from "../../src/services/executions/executions.ts";
import { sessionsOf } from "../../src/services/executions/sessions.ts";
import { workspacesOf } from "../../src/services/index/workspaces.ts";
import { Services } from "../../src/services/services.ts";
import { defaultSettings } from "../../src/services/settings.ts";
import { largeSource } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";

const services = new Services({ ...defaultSettings(), threads: 1 });
const [workspaces, sessions] = [workspacesOf(services), sessionsOf(services)];
afterAll(() => services.close());

async function sessionWith(functions) {
  const workspace = await workspaces.open(folderWith({ "a.c": largeSource(functions) }));
  return sessions.create(workspace, { query: "(function_declarator declarator: (_) @name)" });
}

const withCode = (code) => expect.objectContaining({ code });

test("a lease keeps a session and its workspace open", async () => {
  const session = await sessionWith(1);
  const [first, second] = [session.lease(), session.lease()];
  first();
  first();
  expect(() => sessions.close(session)).toThrow(withCode("Busy"));
  expect(() => workspaces.close(session.workspace)).toThrow(withCode("Busy"));
  second();
  workspaces.close(session.workspace);
  expect(() => sessions.get(session.id)).toThrow(withCode("NotFound"));
  expect(() => session.lease()).toThrow(withCode("NotFound"));
});

test("a stalled watcher is told what it missed, and holds up nobody", async () => {
  const execution = sessions.executions.start(await sessionWith(3000), {});
  const slow = execution.watch();
  await slow.next();
  await slow.next();
  const quick = await Array.fromAsync(execution.watch());
  expect(quick.filter(({ kind }) => kind === "match")).toHaveLength(3000);
  await Bun.sleep(2100);
  expect(await Array.fromAsync(slow)).toMatchObject([
    { kind: "lagged", index: 1, missed: 2999 },
    { kind: "finished", execution: { state: "completed", matchCount: 3000 } },
  ]);
  expect(execution.matches).toHaveLength(3000);
});

test("cancelling one execution leaves another alone", async () => {
  const session = await sessionWith(10);
  const [cancelled, other] = [sessions.executions.start(session, {}), sessions.executions.start(session, {})];
  cancelled.cancel();
  await Promise.all([cancelled.finished, other.finished]);
  other.cancel();
  expect(cancelled.summary()).toMatchObject({ state: "cancelled", matchCount: 0, error: undefined });
  expect(other.summary()).toMatchObject({ state: "completed", matchCount: 10 });
});

test("what is running and what is retained are bounded", async () => {
  const session = await sessionWith(100);
  const executions = new Executions(services, { running: 1, finished: 3, resultBytes: 10_000, totalBytes: 15_000 });
  const run = async (limit) => {
    const execution = executions.start(session, { limit });
    expect(() => executions.start(session, {})).toThrow(withCode("Busy"));
    await execution.finished;
    return execution;
  };
  const [older, newer] = [await run(), await run()];
  expect(newer.summary().truncated).toBe(true);
  expect(newer.matchCount).toBe(older.matchCount);
  expect(newer.matchCount).toBeWithin(10, 100);
  expect(() => executions.get(older.id)).toThrow(withCode("NotFound"));
  for (let count = 0; count < 5; count++) await run(1);
  expect(executions.count).toBe(3);
});
