import { expect, test } from "bun:test";
import { symlinkSync, writeFileSync } from "node:fs";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { binaryPath } from "../../scripts/build/compile.ts";
import { folderWith } from "../support/folder.ts";
import { hasLinks, native } from "../support/platform.ts";
import { adapters, files, show, threadId } from "./support.ts";

const start = adapters();
const definitions = ["a.py:1:1", "a.py:5:5", "b.py:1:1", "b.py:2:1"].map(
  (place) => `breakpoint match (function_definition) ${place}`,
);

async function launched(args) {
  const client = await start();
  await client.prepare(args);
  return client;
}

test("the test client's own launch sequence hits a breakpoint", async () => {
  const folder = folderWith(files);
  const client = new DebugClient(binaryPath, "dap", "loraxd");
  client.defaultTimeout = 100_000;
  await client.start();
  try {
    const launch = { queryFile: `${folder}/calls.scm`, paths: folder, language: "python" };
    const { body } = (await client.hitBreakpoint(launch, { path: native(`${folder}/src/b.py`), line: 2 }))[2];
    expect(show(body.stackFrames[0])).toBe("match (function_definition) b.py:2:1");
  } finally {
    await client.stop();
  }
});

test("a breakpoint in the query moves to its pattern, and stops at that pattern's matches", async () => {
  const client = await launched();
  const [inside, beyond] = await client.breakAt("calls.scm", { line: 4 }, { line: 8 });
  expect(inside).toMatchObject({ verified: true, line: 2, column: 1 });
  expect(beyond).toMatchObject({ verified: false, message: "There is no pattern on this line or after it" });
  expect(await client.allStops()).toEqual(definitions);
  expect(client.stop.hitBreakpointIds).toEqual([inside.id]);
});

test("once the query's file has changed, its old text is shown and takes the breakpoints", async () => {
  const client = await launched();
  await client.breakAt("calls.scm", { line: 2 });
  await client.go("configurationDone");
  writeFileSync(`${client.folder}/calls.scm`, `\n\n\n\n${files["calls.scm"]}`);
  const [refused] = await client.breakAt("calls.scm", { line: 6 });
  expect(refused).toMatchObject({ verified: false, message: expect.stringContaining("changed since its launch") });
  const { source } = (await client.frames()).at(-1);
  expect((await client.sourceRequest({ source, sourceReference: 0 })).body.content).toBe(files["calls.scm"]);
  await client.setBreakpointsRequest({ source, breakpoints: [{ line: 6 }] });
  expect(await client.go("continue")).toBe("breakpoint match (identifier) a.py:6:9");
});

test.if(hasLinks)("a breakpoint in a source stops where a capture starts, also through a link", async () => {
  const client = await start();
  symlinkSync(`${client.folder}/src`, `${client.folder}/link`);
  await client.prepare({ paths: "link" });
  await client.breakAt("src/a.py", { line: 6 }, { line: 3 });
  await client.breakAt("link/b.py", { line: 2 });
  expect((await client.breakAt("src/notes.txt", { line: 1 }))[0].message).toBe("The query does not run on this file");
  expect(await client.allStops()).toEqual([definitions[1], "breakpoint match (identifier) a.py:6:9", definitions[3]]);
});

test("a breakpoint past a source's end is not verified, until the file has grown", async () => {
  const client = await launched();
  expect(await client.breakAt("src/b.py", { line: 2 }, { line: 3 }, { line: 999 })).toMatchObject([
    { verified: true },
    { verified: false, reason: "failed", message: "The file has only 2 lines" },
    { verified: false, line: 999 },
  ]);
  writeFileSync(`${client.folder}/src/b.py`, `${files["src/b.py"]}def three(): pass`);
  expect(await client.breakAt("src/b.py", { line: 3 })).toMatchObject([{ verified: true }]);
  expect(await client.allStops()).toEqual(["breakpoint match (function_definition) b.py:3:1"]);
});

test.each([
  [{ condition: '(#eq? @name "greet")' }, [1]],
  [{ condition: '#match? @name "^(one|two)$"' }, [2, 3]],
  [{ condition: '(#not-has-ancestor? @name class_definition) (#contains? @body "pass")' }, [2, 3]],
  [{ hitCondition: "2" }, [1]],
  [{ hitCondition: ">= 3" }, [2, 3]],
  [{ hitCondition: "<2" }, [0]],
  [{ hitCondition: "% 2" }, [1, 3]],
  [{ hitCondition: "2", condition: '(#not-eq? @name "add")' }, [2]],
])("a breakpoint with %j", async (rules, wanted) => {
  const client = await launched();
  await client.breakAt("calls.scm", { line: 2, ...rules });
  expect(await client.allStops()).toEqual(wanted.map((index) => definitions[index]));
});

test("a condition on a capture that the match lacks is false", async () => {
  const client = await launched();
  await client.breakAt("src/a.py", { line: 6, condition: '(#not-eq? @callee "x")' });
  expect(await client.allStops()).toEqual(["breakpoint match (identifier) a.py:6:9"]);
});

test.each([
  [{ condition: "process.exit(3)" }, "A condition is one or more predicates"],
  [{ condition: '(#eqq? @name "x")' }, "Did you mean #eq?"],
  [{ condition: '(#eq? @nam "x")' }, "Did you mean @name?"],
  [{ condition: '(#eq? @callee "x")' }, "There is no capture @callee here"],
  [{ condition: '(#match? @name "(")' }, "Invalid pattern"],
  [{ hitCondition: "often" }, "Invalid hit count"],
  [{ hitCondition: "%0" }, "Invalid hit count"],
])("%j is refused with its cause, and never stops", async (rules, cause) => {
  const client = await launched();
  const [breakpoint] = await client.breakAt("calls.scm", { line: 2, ...rules });
  expect(breakpoint).toMatchObject({ verified: false, message: expect.stringContaining(cause) });
  expect(await client.allStops()).toEqual([]);
});

test("breakpoints change at a stop, and one that stays keeps its count", async () => {
  const client = await launched();
  const even = { line: 2, hitCondition: "%2" };
  await client.breakAt("calls.scm", even, { line: 2, hitCondition: "1" });
  expect(await client.go("configurationDone")).toBe(definitions[0]);
  await client.breakAt("calls.scm", even);
  expect(await client.go("continue")).toBe(definitions[1]);
  await client.breakAt("calls.scm", { line: 6, condition: '(#eq? @callee "print")' });
  expect(await client.go("continue")).toBe("breakpoint match (identifier) a.py:6:9");
  expect(await client.go("continue")).toBe("end");
});

test("a breakpoint that is set before the launch is verified by it", async () => {
  const client = await start();
  const [pending] = await client.breakAt("calls.scm", { line: 5 });
  expect(pending).toMatchObject({ verified: false, reason: "pending" });
  await client.configurationDoneRequest();
  const [changed] = await Promise.all([
    client.waitForEvent("breakpoint"),
    client.assertStoppedLocation("breakpoint", { line: 6, column: 9 }),
    client.prepare(),
  ]);
  expect(changed.body.breakpoint).toMatchObject({ id: pending.id, verified: true, line: 6 });
});

test("function breakpoints name a pattern or a capture", async () => {
  const client = await launched();
  const breakpoints = [{ name: "@callee" }, { name: "0", hitCondition: "4" }, { name: "2" }];
  const { body } = await client.setFunctionBreakpointsRequest({ breakpoints });
  expect(body.breakpoints.map(({ verified }) => verified)).toEqual([true, true, false]);
  expect(await client.allStops()).toEqual(["breakpoint match (identifier) a.py:6:9", definitions[3]]);
});

test("a query given as text can be shown, and takes breakpoints", async () => {
  const query = "(class_definition)\n(return_statement) (pass_statement)";
  const client = await launched({ query, stopOnEntry: true });
  await client.go("configurationDone");
  const [{ source }] = await client.frames();
  expect((await client.sourceRequest({ source, sourceReference: source.sourceReference })).body.content).toBe(query);
  await client.setBreakpointsRequest({ source, breakpoints: [{ line: 2, column: 20 }] });
  expect(await client.go("continue")).toBe("breakpoint match (pass_statement) b.py:1:12");
});

test("a rejected match is stopped at, with the predicate and its reason", async () => {
  const client = await launched({ query: `(pass_statement)\n${files["calls.scm"]}` });
  await client.setExceptionBreakpointsRequest({ filters: ["rejections"] });
  const reason = '(#eq? @callee "print") is false: @callee is "len"';
  expect(await client.go("configurationDone")).toBe("exception rejected match (identifier) a.py:6:21");
  expect(client.stop.text).toBe(reason);
  expect((await client.exceptionInfoRequest({ threadId })).body.description).toBe(reason);
  expect((await client.members(await client.scope("Match"))).at(-1)).toMatchObject({ name: "rejected", value: reason });
  expect(show((await client.frames()).at(-1))).toBe("pattern 2 query.scm:8:2");
  expect(await client.go("continue")).toBe("end");
});

test("the filters take conditions", async () => {
  const client = await launched();
  const filterOptions = [
    { filterId: "rejections", condition: '(#eq? @callee "other")' },
    { filterId: "matches", condition: '(#eq? @name "one")' },
  ];
  await client.setExceptionBreakpointsRequest({ filters: [], filterOptions });
  expect(await client.allStops()).toEqual([definitions[2]]);
});

test("a log point prints and goes on", async () => {
  const client = await launched();
  await client.breakAt("src/b.py", { line: 2, logMessage: "{@name} has {@body} {x}" });
  expect(await client.allStops()).toEqual([]);
  expect(client.printed).toContain(native("src/b.py:2:5 two has pass {x}\n"));
});

test("noDebug ignores breakpoints", async () => {
  const client = await launched({ noDebug: true, stopOnEntry: true });
  await client.breakAt("calls.scm", { line: 2 });
  expect(await client.allStops()).toEqual([]);
});
