import { afterAll, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { folderWith } from "../support/folder.ts";
import { binaryPath, startServer } from "../support/server.ts";

const cwd = folderWith({
  "a.py": "class Job:\n    def run(self):\n        os.open(p)  # open(x)\n        Open()\n\nopen('open()')\n",
  "b.ps1": "function Start-Job { OPEN -Path x; Get-Item }\n",
  "half.py": "def f(:\n    open # (\n",
  "quiet.py": "def g(:\n",
  "notes.txt": "open()",
});
const server = startServer(undefined, [], { cwd });
afterAll(() => server.finish());

const ask = async (fields) => (await server.ask({ command: "calls", ...fields })).result;
const found = async (fields) => (await ask(fields)).calls.map(({ file, line, name }) => `${file}:${line} ${name}`);

test("calls have places, receivers and holders, and names compare as the language does", async () => {
  expect(await ask({ name: "open" })).toEqual({
    calls: [
      {
        file: "a.py",
        line: 3,
        column: 12,
        startIndex: 41,
        endIndex: 45,
        name: "open",
        receiver: "os",
        within: "Job.run",
      },
      { file: "a.py", line: 6, column: 1, startIndex: 76, endIndex: 80, name: "open" },
      { file: "b.ps1", line: 1, column: 22, startIndex: 21, endIndex: 25, name: "OPEN", within: "Start-Job" },
    ],
    total: 3,
    errors: [],
    skipped: [{ reason: "unsupported", count: 1, examples: ["notes.txt"] }],
    unparsed: ["half.py"],
  });
});

test("a receiver, a caller and the choice of files narrow the list", async () => {
  expect(await found({ name: "os.open" })).toEqual(["a.py:3 open"]);
  for (const caller of ["run", "Job.run"]) expect(await found({ caller })).toEqual(["a.py:3 open", "a.py:4 Open"]);
  expect(await found({ caller: "un" })).toEqual([]);
  expect(await found({ caller: "start-job", name: "get-item" })).toEqual(["b.ps1:1 Get-Item"]);
  expect(await found({ name: "open", exclude: "*.py" })).toEqual(["b.ps1:1 OPEN"]);
});

test("pages hold each call once", async () => {
  const all = await found({});
  expect(all).toHaveLength(5);
  expect(await found({ offset: 2, limit: 2 })).toEqual(all.slice(2, 4));
  expect(await ask({ offset: 2, limit: 2 })).toMatchObject({
    total: 5,
    nextOffset: 4,
    unparsed: ["half.py", "quiet.py"],
  });
  expect((await ask({ offset: 4 })).nextOffset).toBeUndefined();
});

test("the command prints a line for each, as text or as JSON", () => {
  const run = (...args) => spawnSync(binaryPath, ["calls", ...args], { cwd, encoding: "utf8" });
  expect(run("--name", "open", "a.py")).toMatchObject({
    status: 0,
    stdout: "a.py:3:12: os.open in Job.run\na.py:6:1: open\n",
  });
  expect(run("--json", "b.ps1").stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
    { name: "OPEN" },
    { name: "Get-Item" },
  ]);
  expect(run("--name=none", "a.py").status).toBe(1);
  expect(run("--name=open").stderr).toMatch(/half.py: Could not parse.*\nskipped: 1 unsupported/);
});

test("scan, execute, symbols and documents say which files may hide a result", async () => {
  const query = '(call function: (identifier) @f (#eq? @f "open"))';
  const unparsed = async (request) => (await server.ask({ paths: ".", ...request })).result.unparsed;
  for (const command of ["scan", "execute"]) expect(await unparsed({ command, query })).toEqual(["half.py"]);
  for (const command of ["scan", "symbols", "documents"]) {
    expect(await unparsed({ command, name: "x" })).toEqual(["half.py", "quiet.py"]);
  }
});

test("calls in code that a repair took out are found, or the file is reported", async () => {
  const paths = folderWith({
    "a.cpp": "void t() { EXPECT_THROW(Box<int> box(strcpy(a, b)), Error); }",
    "b.c": 'void u() {\n  puts("a" STR(x) "b");\n#if A\n  if (one(x)) {\n#else\n  if (two(x)) {\n#endif\n  }\n}\n',
  });
  const { calls, unparsed } = await ask({ paths });
  expect(calls.map(({ name, within }) => `${within} ${name}`).join()).toBe(
    "t EXPECT_THROW,t strcpy,u puts,u STR,u one,u two",
  );
  expect(unparsed).toEqual([]);
  const broken = folderWith({ "c.c": "void v() {\n#if A\n  if (x) {\n#else\n  if (@ two x) {\n#endif\n  }\n}\n" });
  expect((await ask({ paths: broken, name: "two" })).unparsed).toHaveLength(1);
});
