// Each way to ask tells of a query's slips and of code that was not seen, and gives the same captures.
import { afterAll, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { privateEnv } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath, startServer } from "../support/server.ts";

const chain = (link) => Array.from({ length: 1500 }, (_, index) => link(index)).join("");
const cwd = folderWith({
  "half.py": "def a(x):\n    if eval(x\n    return 1\n",
  "test.cpp": "namespace n { void t() { EXPECT_THROW(Box<int> box(strcpy(a, b)), Error); } }",
  "loop.ps1":
    "class A { [void] B() { $r = foreach ($x in $y) { Get-Thing } } }\n$r = foreach ($x in $y) { Get-Thing }\n",
});
const server = startServer([binaryPath], [], { cwd });
afterAll(() => server.finish());

const evals = '((call function: (identifier) @f) (#eq? @f "eval"))';
const slips = [
  ["(call)", "NoCapture", "(call) @match"],
  [String.raw`((identifier) @a (#match? @a "^\w+"))`, "LostBackslash", String.raw`Write "^\\w+"`],
];

test.each(slips)("%s warns on stdio and on the command line", async (query, code, advice) => {
  for (const request of [
    { command: "query", file: "half.py" },
    { command: "scan", paths: "half.py" },
    { command: "execute", paths: ["half.py"] },
    { command: "execute", source: "f()", language: "python" },
  ]) {
    const { result } = await server.ask({ ...request, query });
    expect(result.warnings).toContainEqual({ code, message: expect.stringContaining(advice) });
  }
  for (const command of ["query", "execute"]) {
    expect(spawnSync(binaryPath, [command, query, "half.py"], { cwd, encoding: "utf8" }).stderr).toContain(advice);
  }
});

test("MCP gives those warnings, and names a file whose error may hide a match", async () => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: binaryPath, args: ["mcp"], cwd, env: privateEnv() }));
  const ask = async (query) => (await client.callTool({ name: "query", arguments: { query } })).content[0].text;
  for (const [query, , advice] of slips) expect(await ask(query)).toContain(advice);
  expect(await ask(evals)).toContain("may hide more in: half.py");
  await client.close();
});

test("a file without a capture is still reported if its error may hide one", async () => {
  for (const command of ["scan", "execute"]) {
    expect((await server.ask({ command, paths: ["half.py"], query: evals })).result.unparsed).toEqual(["half.py"]);
  }
  const { stderr } = spawnSync(binaryPath, ["query", evals, "half.py"], { cwd, encoding: "utf8" });
  expect(stderr).toContain("half.py: Could not parse");
});

test("a scan and a one-file query agree on repaired code", async () => {
  const query = '((call_expression function: (identifier) @f) (#eq? @f "strcpy"))';
  const { result } = await server.ask({ command: "query", file: "test.cpp", query });
  expect(result.queryResults).toMatchObject([{ text: "strcpy", type: "identifier", parent: "t", within: "n.t" }]);
  expect((await server.ask({ command: "scan", paths: "test.cpp", query })).result).toMatchObject({
    files: [result],
    unparsed: [],
  });
});

test("within names a function, method or class, and never a variable", async () => {
  const { result } = await server.ask({ command: "query", file: "loop.ps1", query: "(command_name) @c" });
  expect(result.queryResults.map(({ type, parent, within }) => [type, parent, within])).toEqual([
    ["command_name", "B", "A.B"],
    ["command_name", "r", undefined],
  ]);
});

test.each([
  ["python", "from mail.backe\ndef a():\n    return 1\n\ndef b():\n    return 2\n", "a b"],
  ["python", "def a():\n    from mail.backe\n    return 1\n\ndef b():\n    return 2\n", "a b"],
  ["c", "#include \nint a(void) { return 1; }\nint b(void) { return 2; }\n", "a b"],
  ["cpp", "#include \nclass a {};\nint b() { return 2; }\n", "a b"],
  ["javascript", "function a() {}\n{\n  f()\n  { }\n}\n", "a"],
  ["javascript", "function a() {\n  f()\n  { }\n}\n", "a"],
  ["javascript", `p${chain((n) => `.then(function f${n}() {})`)}`, chain((n) => ` f${n}`).trim()],
  ["javascript", `${chain((n) => `if (x) { function f${n}() {} } else `)}{}`, chain((n) => ` f${n}`).trim()],
])("%s, case %#: the outline and the whole record list every definition", async (language, source, names) => {
  for (const detail of [false, true]) {
    const { result } = await server.ask({
      command: "parse",
      language,
      source,
      context: { detail, includeContent: false },
    });
    expect(result.segments.map(({ name }) => name).join(" ")).toBe(names);
  }
});

test("definitions past the limit of nesting are reported", async () => {
  const source = `p${".then(function f() {})".repeat(5100)}`;
  const { result } = await server.ask({
    command: "parse",
    language: "javascript",
    source,
    context: { includeContent: false },
  });
  expect(result.warnings).toMatchObject([{ code: "Unparsed", message: expect.stringContaining("10000 levels") }]);
});
