import { expect, test } from "bun:test";
import { rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { native } from "../support/platform.ts";
import { runtimes } from "../support/server.ts";
import { adapters, files, show, threadId, valuesOf } from "./support.ts";

const start = adapters();

async function atFirstMatch(contents = files, args = {}, options = {}) {
  const client = await start(contents, options);
  await client.prepare({ stopOnEntry: true, ...args });
  await client.go("configurationDone");
  await client.go("next");
  return client;
}

test.each(runtimes)("next goes from match to match, on %s", async (_, command) => {
  const client = await start(files, { command });
  await client.prepare({ stopOnEntry: true });
  const exited = client.waitForEvent("exited");
  expect(await client.allStops("next")).toEqual([
    "entry query calls.scm:2:1",
    "step match (function_definition) a.py:1:1",
    "step match (function_definition) a.py:5:5",
    "step match (identifier) a.py:6:9",
    "step match (function_definition) b.py:1:1",
    "step match (function_definition) b.py:2:1",
  ]);
  expect((await exited).body.exitCode).toBe(0);
  expect(client.printed).toContain(native('src/a.py:1:5 @name "add", @body "return a + b"\n'));
  expect(client.printed).toContain(native("Skipped 1 (unsupported), such as src/notes.txt\n"));
  expect(client.printed).toEndWith("5 matches in 2 files; predicates rejected 1 more\n");
  await client.disconnectRequest();
  expect(await client.exited).toBe(0);
});

test("step in visits the captures; step out returns to the match, and then leaves the file", async () => {
  const client = await atFirstMatch();
  expect(await client.go("stepIn")).toBe("step @name (identifier) a.py:1:5");
  expect(await client.go("stepIn")).toBe("step @body (block) a.py:2:5");
  expect(await client.go("stepIn")).toBe("step match (function_definition) a.py:5:5");
  expect(await client.go("stepIn")).toBe("step @name (identifier) a.py:5:9");
  expect((await client.frames()).map(show)).toEqual([
    "@name (identifier) a.py:5:9",
    "match (function_definition) a.py:5:5",
    "body: (block) a.py:5:5",
    "(class_definition) a.py:4:1",
    "(module) a.py:1:1",
    "pattern 0 calls.scm:2:1",
  ]);
  expect(await client.go("stepOut")).toBe("step match (function_definition) a.py:5:5");
  expect(await client.go("stepOut")).toBe("step match (function_definition) b.py:1:1");
  expect(await client.go("stepOut")).toBe("end");
});

test("captures are nodes that expand", async () => {
  const client = await atFirstMatch();
  const captures = await client.members(await client.scope("Captures"));
  expect(valuesOf(captures)).toEqual({ "@name": '(identifier) "add"', "@body": '(block) "return a + b"' });
  const statement = await client.members((await client.members(captures[1])).at(-1));
  expect(valuesOf(await client.members(statement.at(-1)))).toEqual({
    type: "binary_operator",
    text: '"a + b"',
    start: "line 2, column 12",
    end: "line 2, column 17",
    "[0] left": '(identifier) "a"',
    "[1] operator": '"+"',
    "[2] right": '(identifier) "b"',
  });
});

test("repeated captures are numbered, and long lists come in pages", async () => {
  const list = JSON.stringify(Array.from({ length: 500 }, (_, index) => index));
  const client = await atFirstMatch({ "src/a.json": list }, { query: '(array ((number) @n ","?)+)' });
  const captures = await client.scope("Captures");
  expect(captures.indexedVariables).toBe(500);
  const page = { filter: "indexed", start: 200, count: 2 };
  expect(valuesOf(await client.members(captures, page))).toEqual({
    "@n[200]": '(number) "200"',
    "@n[201]": '(number) "201"',
  });
  const node = await client.scope("Node");
  expect(node).toMatchObject({ namedVariables: 4, indexedVariables: 1001 });
  expect(valuesOf(await client.members(node, page))).toEqual({ "[200]": '","', "[201]": '(number) "100"' });
  expect(await client.members(node, { filter: "named" })).toHaveLength(4);
});

test("evaluate runs a query on the chosen frame's node", async () => {
  const client = await atFirstMatch();
  expect((await client.ask("(identifier)")).result).toBe('5 matches: @match "add"; ...');
  expect((await client.ask("(class_definition)")).result).toBe("0 matches");
  expect((await client.ask("(class_definition name: (_) @c)", 1)).result).toBe('1 match: @c "Greeter"');
  expect((await client.ask("@name")).result).toBe('(identifier) "add"');
  const filtered = await client.ask('((parameters (_) @p) (#eq? @p "b"))');
  const [rejected, first] = await client.members(filtered);
  expect(valuesOf(await client.members(first))).toEqual({ "@p": '(identifier) "b"' });
  expect(valuesOf(await client.members(rejected))).toEqual({ "[0]": '(#eq? @p "b") is false: @p is "a"' });
  await client.refuses("evaluate", { expression: "(block) (identifer)" }, "column 10");
  await client.refuses("evaluate", { expression: "@nam" }, "Did you mean @name?");
  await client.go("stepIn");
  expect((await client.ask("(identifier) @i")).result).toBe('1 match: @i "add"');
});

test("handles end with every resume", async () => {
  const client = await atFirstMatch();
  for (const move of ["stepIn", "stepOut", "next"]) {
    const [{ id: frameId }] = await client.frames();
    const { variablesReference } = await client.scope("Captures");
    await client.go(move);
    await client.scope("Captures");
    await client.refuses("scopes", { frameId }, "No such frame");
    await client.refuses("variables", { variablesReference }, "No such variable");
  }
});

test("lines from 0 and URIs, for a client that asks for them", async () => {
  const initialize = { linesStartAt1: false, columnsStartAt1: false, pathFormat: "uri" };
  const client = await start({ "src/é #1.py": "\r\nx = '😀'; y = 1\r\n" }, { initialize });
  const path = pathToFileURL(`${client.folder}/src/é #1.py`).href;
  await client.prepare({ query: "(integer) @n", paths: [path] });
  await client.setBreakpointsRequest({ source: { path }, breakpoints: [{ line: 1 }] });
  await client.go("configurationDone");
  expect((await client.frames())[0]).toMatchObject({ source: { path }, line: 1, column: 14, endColumn: 15 });
});

test("a stop goes on showing the text that was matched, with no tree kept and the file changed", async () => {
  const client = await atFirstMatch(files, {}, { flags: ["--cache-mb=0"] });
  const path = native(`${client.folder}/src/a.py`);
  expect((await client.frames())[0].source).toEqual({ name: "a.py", path });
  for (const change of [() => writeFileSync(path, "other = 1\n"), () => rmSync(path)]) {
    change();
    await client.go("next");
    const [{ source }] = await client.frames();
    expect((await client.sourceRequest({ source })).body.content).toBe(files["src/a.py"]);
    expect((await client.ask("(string) @s", 1)).result).toBe('1 match: @s "\\"😀\\""');
  }
});

test("a node without width is found again", async () => {
  const client = await atFirstMatch({ "src/a.c": "int f() { return 1 }\n" }, { query: "(MISSING) @m" });
  expect((await client.frames()).slice(0, 2).map(show)).toEqual([
    'match (MISSING ";") a.c:1:19',
    "(return_statement) a.c:1:11",
  ]);
});

test("a deep stack comes in parts", async () => {
  const nested = `${"[".repeat(20_000)}1${"]".repeat(20_000)}`;
  const client = await atFirstMatch({ "src/a.json": nested }, { query: "(number) @n" });
  const { body } = await client.stackTraceRequest({ threadId, startFrame: 20_000, levels: 2 });
  expect(body.totalFrames).toBe(20_003);
  expect(body.stackFrames.map(show)).toEqual(["(array) a.json:1:1", "(document) a.json:1:1"]);
});
