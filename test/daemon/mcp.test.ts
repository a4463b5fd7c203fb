import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import * as current from "@modelcontextprotocol/client";
import * as currentStdio from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { largeSource, privateEnv, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath, runtimes } from "../support/server.ts";

const root = folderWith({
  "shapes.py":
    "class Square:\n    def area(self):\n        return square(2)\n\ndef area(shape):\n    return shape.area()\n",
  "many/a.c": largeSource(1500),
});
const token = "sesame";
let daemon = null;
beforeAll(async () => {
  daemon = await startDaemon(root, [`--token=${token}`]);
});
afterAll(() => daemon.stop());

const overStdio = ([command, ...args], flags, cwd = folderWith()) =>
  new StdioClientTransport({ command, args: [...args, "mcp", ...flags], cwd, env: privateEnv() });

async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  return client;
}

describe.each([
  [
    "HTTP",
    () =>
      new StreamableHTTPClientTransport(new URL(daemon.addresses.MCP), {
        requestInit: { headers: { Authorization: `Bearer ${token}` } },
      }),
  ],
  ["stdio, with --url", () => overStdio([binaryPath], [`--url=${daemon.addresses.REST}/`, `--token=${token}`])],
  ...runtimes.map(([name, command]) => [`stdio, on ${name}`, () => overStdio(command, [`--root=${root}`])]),
])("MCP over %s", (_name, transport) => {
  let client = null;
  beforeAll(async () => {
    client = await connect(transport());
  });
  afterAll(() => client.close());

  const ask = async (name, fields) => {
    const { content, isError } = await client.callTool({ name, arguments: fields });
    return `${isError ? "ERROR " : ""}${content[0].text}`.split("\n");
  };

  test("lists at most a dozen tools, with every argument described", async () => {
    const { tools } = await client.listTools();
    const released = "outline find_symbol read_definition query syntax_tree node_types validate".split(" ");
    expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(released));
    expect(tools.length).toBeLessThanOrEqual(12);
    const fields = tools.flatMap(({ inputSchema }) => Object.entries(inputSchema.properties));
    expect(fields.filter(([, { description, type }]) => !description || !type)).toEqual([]);
  });

  test("outlines, finds and reads definitions", async () => {
    expect(await ask("outline", { path: "shapes.py" })).toEqual([
      "shapes.py",
      "  1-3 class Square: class Square",
      "  2-3 method Square.area: def area(self)",
      "  5-6 function area: def area(shape)",
    ]);
    expect(await ask("find_symbol", { name: "ARE", types: ["method"] })).toEqual([
      "shapes.py:2-3 method Square.area: def area(self)",
    ]);
    expect(await ask("read_definition", { name: "area", line: 6 })).toEqual([
      "shapes.py:5-6 function area",
      "5\tdef area(shape):",
      "6\t    return shape.area()",
      "[Others of this name: shapes.py:2-3 method Square.area: def area(self)]",
    ]);
    expect(await ask("read_definition", { name: "Square.area", path: "shapes.py" })).toHaveLength(3);
  });

  test("helps to write a query, and runs it", async () => {
    expect(await ask("syntax_tree", { language: "python", source: "f()" })).toContain('   function: identifier L1 "f"');
    expect(await ask("node_types", { language: "python", type: "call" })).toContain("  function: primary_expression");
    expect(await ask("node_types", { language: "python" })).toContain("call: arguments function");
    expect((await ask("validate", { language: "python", query: "(cal) @c" }))[1]).toMatch(/^1:2: .*\bcall\b/);
    const query = "(call function: (identifier) @f) @call";
    expect(await ask("validate", { language: "python", query })).toEqual(["Valid."]);
    expect(await ask("query", { query })).toEqual([
      "shapes.py:3:16 in area: @call square(2) | @f square",
      `[Skipped: 1 query not valid (${join("many", "a.c")})]`,
    ]);
    expect(await ask("query", { query, language: "python", source: "g()" })).toEqual(["1:1: @call g() | @f g"]);
  });

  test.each([
    ["outline", {}],
    ["find_symbol", { name: "f" }],
    ["query", { query: "(function_definition) @d" }],
  ])("the pages of %s are small, and hold each item once", async (name, fields) => {
    const seen = [];
    for (let offset = 0, pages = 0; offset >= 0 && pages < 20; pages++) {
      const text = (await ask(name, { ...fields, path: "many", limit: 1000, offset })).join("\n");
      expect(text.length).toBeLessThan(17_000);
      seen.push(...text.match(/int f\d+/g));
      offset = Number(/set offset to (\d+)/.exec(text)?.[1] ?? -1);
    }
    expect(seen).toEqual(largeSource(1500).match(/int f\d+/g));
  });

  test.each([
    ["outline", { path: ".." }, "AccessDenied"],
    ["outline", { path: "none.py" }, "File not found: none.py"],
    ["query", { query: "(call) @c", path: "none" }, "File not found: none"],
    ["outline", { file: "shapes.py" }, "The arguments are path, "],
    ["find_symbol", {}, "Missing required parameter: name"],
    ["read_definition", { name: "Squar" }, "Nearest: shapes.py:1-3 class Square"],
    ["query", { query: "(cal) @c", language: "python" }, "InvalidQuery"],
    ["node_types", { language: "pyton" }, "Did you mean python?"],
  ])("%s with %j tells what is wrong", async (name, fields, advice) => {
    const text = (await ask(name, fields)).join("\n");
    expect(text).toStartWith("ERROR ");
    expect(text).toContain(advice);
  });
});

describe.each([
  [
    "HTTP",
    () =>
      new current.StreamableHTTPClientTransport(new URL(daemon.addresses.MCP), {
        requestInit: { headers: daemon.authorization },
      }),
  ],
  [
    "stdio",
    () => new currentStdio.StdioClientTransport({ command: binaryPath, args: ["mcp"], cwd: root, env: privateEnv() }),
  ],
])("over %s, a client that", (_name, transport) => {
  test.each([
    ["is pinned to 2026-07-28 is served", { pin: "2026-07-28" }, "2026-07-28"],
    ["negotiates gets 2026-07-28", "auto", "2026-07-28"],
    ["begins with initialize gets 2025-11-25", "legacy", "2025-11-25"],
  ])("%s", async (_title, mode, revision) => {
    const client = new current.Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(transport());
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getInstructions()).toStartWith("loraxd reads source code");
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("outline");
    const { content } = await client.callTool({ name: "find_symbol", arguments: { name: "Square" } });
    expect(content[0].text).toBe("shapes.py:1-3 class Square: class Square");
    await expect(client.callTool({ name: "none" })).rejects.toThrow("Unknown tool: none");
    await client.close();
  });
});

test.each(["2024-11-05", "2025-03-26", "2025-06-18"])(
  "a client of %s gets its revision, as JSON",
  async (protocolVersion) => {
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const response = await fetch(daemon.addresses.MCP, {
      method: "POST",
      headers: {
        ...daemon.authorization,
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params }),
    });
    expect((await response.json()).result.protocolVersion).toBe(protocolVersion);
  },
);

test("without a path, or with a dot, every root is searched", async () => {
  const other = folderWith({ "z.py": "def far(): far()\n" });
  const client = await connect(overStdio([binaryPath], [`--root=${root}`, `--root=${other}`]));
  const ask = async (name, fields) => (await client.callTool({ name, arguments: fields })).content[0].text;
  for (const place of [{}, { path: "." }]) {
    const matches = await ask("query", { query: "(call) @c", language: "python", ...place });
    expect(matches).toContain("shapes.py:3:16");
    expect(matches).toContain("z.py:1:12 in far: @c far()");
    expect(await ask("find_symbol", { name: "far", ...place })).toContain("z.py:1 function far");
  }
  expect(await ask("outline", { path: ".", types: ["function"], limit: 1000 })).toContain("function far");
  await client.close();
});

test("an empty answer says what was not seen", async () => {
  const gaps = folderWith({
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.png`, ""])),
    "App.cob": "PROGRAM-ID. hit.",
    "src/vendor/a.ts": "function hit() {}",
    "large.ts": `function hit() {}\n${"//\n".repeat(1000)}`,
    "half.ts": "let a = (;",
    "view.tsx": "function inTsx() {}",
  });
  const client = await connect(overStdio([binaryPath], [`--root=${gaps}`, "--max-file-bytes=1000"]));
  const ask = async (name, fields) => (await client.callTool({ name, arguments: fields })).content[0].text;
  const answers = [
    await ask("query", { query: "(function_declaration) @f", language: "typescript" }),
    await ask("find_symbol", { name: "hit" }),
    await ask("read_definition", { name: "hit" }),
    await ask("outline", { path: ".", types: ["class"] }),
  ];
  for (const answer of answers) {
    for (const file of ["App.cob", "vendor", "large.ts", "half.ts"]) expect(answer.split("\n").at(-1)).toContain(file);
  }
  expect(answers[0]).toMatch(/^No matches.\n.*1 other language \(view.tsx\)/);
  await client.close();
});

test("hints name tools and arguments that an agent has", async () => {
  const folder = folderWith({
    "a.dat": "x",
    "b.py": Buffer.alloc(99),
    "c.py": Buffer.from("é = 1", "latin1"),
    "d/e.py": "",
  });
  const client = await connect(overStdio([binaryPath], [`--root=${folder}`]));
  for (const [name, fields, advice] of [
    ["query", { query: "(zzzzzzzzzz) @c", language: "python" }, "The syntax_tree tool shows"],
    ["node_types", { language: "cobol-85" }, ", c, cmake, cpp, "],
    ["syntax_tree", { path: "a.dat" }, "Name it with the argument language: astro, bash, "],
    ["syntax_tree", { path: "d" }, "The outline tool reads folders."],
    ["syntax_tree", { path: "b.py" }, "save it as UTF-8"],
    ["syntax_tree", { path: "c.py" }, "identifier"],
    ["outline", { path: "c.py" }, "c.py"],
  ]) {
    const { text } = (await client.callTool({ name, arguments: fields })).content[0];
    expect(text).toContain(advice);
    expect(text).not.toMatch(/ command\b|encoding/);
  }
  await client.close();
});

test("with --url, a refusal or a missing daemon is the tool's error", async () => {
  const other = await startDaemon(root, [`--token=${token}`]);
  const client = await connect(overStdio([binaryPath], [`--url=${other.addresses.REST}`]));
  const answer = async () => (await client.callTool({ name: "find_symbol", arguments: { name: "a" } })).content[0].text;
  expect(await answer()).toContain("The token is missing or wrong");
  await other.stop();
  expect(await answer()).toContain(`Cannot reach the daemon at ${other.addresses.REST}`);
  await client.close();
});

test("on stdio, bad lines are refused, and the end of input waits for the answers", () => {
  const call = {
    jsonrpc: "2.0",
    id: 7,
    method: "tools/call",
    params: { name: "find_symbol", arguments: { name: "Square" } },
  };
  const input = `garbage\n${"x".repeat(11_000_000)}\n${JSON.stringify(call)}`;
  const { status, stdout, stderr } = spawnSync(binaryPath, ["mcp"], { cwd: root, input, encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers.map(({ error }) => error?.code)).toEqual([-32700, -32600, undefined]);
  expect(answers[2]).toMatchObject({
    id: 7,
    result: { content: [{ text: expect.stringContaining("class Square") }] },
  });
});
