import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { closeSync, copyFileSync, existsSync, openSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { languages } from "#languages";
import { version } from "../package.json";
import { folderWith } from "./support/folder.ts";
import { binaryPath } from "./support/server.ts";

const folder = folderWith({
  "src/shop.py": "class Cart:\n    def total(self):\n        return tax(1)\n",
  "src/notes.txt": "",
  "bad/half.py": "def f(:\n",
  "empty/nothing.py": "",
  "escape/a.py": 's = "\x1b[2J"\n',
  "calls.scm": "(call function: (identifier) @callee)",
});
const shop = join("src", "shop.py");

function loraxd(args, env = {}) {
  const options = {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    env: { ...process.env, FORCE_COLOR: "", ...env },
  };
  return spawnSync(binaryPath, args, options);
}

test("outline prints path:line, nests, and says what it skipped", () => {
  expect(loraxd(["outline", "src"])).toMatchObject({
    status: 0,
    stdout: `${shop}:1: class Cart (to 3)\n${shop}:2:   method total (to 3)\n`,
    stderr: `skipped: 1 unsupported (${join("src", "notes.txt")})\n`,
  });
});

test.each([
  ["-not $A", "-not $x"],
  ["-join($A)", "-join($x)"],
  ["-$A", "-$x"],
])("the pattern %s is not taken for flags", (pattern, source) => {
  const { stdout } = loraxd(["search", pattern, "-lpowershell", "--source", source]);
  expect(stdout).toBe(`source:1:1: ${source}\n`);
});

test("infer-schema prints the schema and nothing else, with and without --json", () => {
  const args = ["infer-schema", "-l", "python", "(call) @c"];
  const schema = JSON.parse(loraxd(args).stdout);
  expect(schema.type).toBe("array");
  expect(schema).toEqual(JSON.parse(loraxd([...args, "--json"]).stdout));
});

test("--json prints one result for each file", () => {
  const { stdout } = loraxd([
    "-j",
    "1",
    "outline",
    "--json",
    "--type",
    "methods",
    "--exclude=escape",
    "--exclude",
    "bad",
  ]);
  const results = stdout.trimEnd().split("\n").map(JSON.parse);
  expect(results.find(({ file }) => file === shop).segments).toMatchObject([{ name: "total", lineCount: 2 }]);
  expect(results.map(({ file }) => basename(file))).toEqual(["calls.scm", "nothing.py", "shop.py"]);
});

test("query, tree, check and validate print places", () => {
  expect(loraxd(["query", "-f", "calls.scm", shop]).stdout).toBe(`${shop}:3:16: @callee tax in total\n`);
  expect(loraxd(["tree", shop]).stdout).toContain('    name: identifier 1:7-1:11 "Cart"\n');
  expect(loraxd(["check", "bad"]).stdout).toStartWith(`${join("bad", "half.py")}:1:`);
  expect(loraxd(["validate", "-l", "python", "(cal) @c"]).stdout).toMatch(/^query:1:2: error: .*call/);
});

test.each([
  [["outline", "empty"], 1],
  [["outline", "src", "gone"], 2],
  [["query", "(while_statement) @w", "src"], 1],
  [["query", "(nope) @w", "src"], 2],
  [["check", "src"], 0],
  [["check", "bad"], 1],
  [["validate", "--language", "python", "(call) @c"], 0],
  [["validate", "--language", "python", "(call"], 1],
])("%j exits with %d", (args, status) => {
  expect(loraxd(args).status).toBe(status);
});

test.each([
  [["outline", "--exlude", "x"], "Did you mean --exclude?"],
  [["--thread", "2"], "Did you mean --threads?"],
  [["outline", "--language", "pyton"], "Did you mean python?"],
  [["outlin"], "Did you mean outline?"],
  [["outline", "--threads", "0"], "--threads needs a whole number of at least 1"],
  [["outline", "--include"], "--include needs a value"],
  [["query"], "Missing query"],
  [["symbols"], "Missing name"],
  [["tree", "--max-depth=1", "--max-depth=2"], "--max-depth may be given only once"],
  [["outline", "--json", "--json"], "--json may be given only once"],
  [["outline", join("src", "notes.txt")], "Unsupported language"],
])("%j is refused with advice", (args, advice) => {
  expect(loraxd(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(advice) });
});

test("help, version, languages and licenses", () => {
  expect(loraxd(["--help"]).stdout).toMatch(/outline.*\n.*query/);
  expect(loraxd(["tree", "-h"]).stdout).toContain("--max-depth <n>");
  expect(loraxd(["--version"]).stdout).toBe(`loraxd ${version}\n`);
  expect(loraxd(["languages"]).stdout.trimEnd().split("\n")).toHaveLength(languages.length);
  expect(loraxd(["licenses"]).stdout).toContain("web-tree-sitter");
});

test("colour follows FORCE_COLOR and NO_COLOR, and a file's control characters stay text", () => {
  expect(loraxd(["outline", shop], { FORCE_COLOR: "1", NO_COLOR: "" }).stdout).toContain("\x1b[1mCart\x1b[22m");
  expect(loraxd(["outline", shop], { FORCE_COLOR: "1", NO_COLOR: "1" }).stdout).not.toContain("\x1b");
  expect(loraxd(["query", "(string) @s", "escape"]).stdout).toContain('"\\x1b[2J"');
});

test("it is quiet when its reader leaves", async () => {
  const large = folderWith({ "a.py": "def f(): pass\n".repeat(20_000) });
  const child = Bun.spawn([binaryPath, "outline", large], { stderr: "pipe" });
  const reader = child.stdout.getReader();
  await reader.read();
  await reader.cancel();
  expect([await child.exited, await child.stderr.text()]).toEqual([0, ""]);
});

test("several queries and languages are all used", () => {
  const cwd = folderWith({
    "src/a.py": "f()\n",
    "src/b.js": "g()\n",
    "src/c.c": "int h() { i(); }\n",
    "py.scm": "(call) @py ; no line end",
    "js.scm": "(call_expression) @js",
    "bad.scm": "(cal) @c",
  });
  const run = (...args) => spawnSync(binaryPath, args, { cwd: join(cwd, "src"), encoding: "utf8" });
  const both = run("query", "-f", "../py.scm", "-f", "../js.scm", "-l", "python", "-l", "javascript");
  expect(both.stdout).toBe("a.py:1:1: @py f()\nb.js:1:1: @js g()\n");
  expect(both.stderr).toContain("1 other language (c.c)");
  expect(run("query", "-f", "../py.scm", "-f", "../bad.scm")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("query 2 of 2"),
  });
  const checked = run("validate", "-f", "../bad.scm", "-f", "../py.scm", "-l", "python");
  expect(checked).toMatchObject({ status: 1, stdout: expect.stringMatching(/^..\/bad.scm:1:2: [^\n]*\n$/) });
  expect(run("validate", "(call) @c", "-l", "c", "-l", "python").status).toBe(1);
});

test("a file without captures is named if its syntax errors may hide one", () => {
  const cwd = folderWith({ "a.py": "def a(x):\n    if eval(x\n    return 1\n", "b.py": "def b(:\n" });
  const query = '(call function: (identifier) @f (#eq? @f "eval"))';
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = spawnSync(binaryPath, ["query", query, ...flags], { cwd, encoding: "utf8" });
    expect(stdout + stderr).toContain("a.py");
    expect(stderr).toMatch(/^warning: a.py: Could not parse[^\n]*\n$/);
  }
});

test("every reading operation is a command, with flags from its fields", () => {
  expect(loraxd(["symbols", "tot", "src", "--type", "method"]).stdout).toBe(
    `${shop}:2-3 method Cart.total: def total(self)\n`,
  );
  const paged = loraxd(["symbols", "--name=", "--json", "--limit=1", shop]);
  expect(JSON.parse(paged.stdout)).toMatchObject({ file: shop, qualifiedName: "Cart" });
  expect(paged.stderr).toContain("--offset 1");
  expect(loraxd(["symbols", "nothing-like-it"]).status).toBe(1);
  expect(loraxd(["execute", "(call) @c", "src"]).stdout).toBe(`${shop}:3:16 in total: @c tax(1)\n`);
  expect(loraxd(["documents", "--faulty-only", "bad"]).stdout).toMatch(/half.py: python, .*syntax errors: 1/);
  expect(loraxd(["parse-schema", "python"]).stdout).toContain("call: arguments function\n");
  expect(loraxd(["symbols", "--help"]).stdout).toMatch(/<name> \[path...\].*--exact +only whole names/s);
});

test("marks that reorder a line are shown, and not obeyed", () => {
  const cwd = folderWith({ "a\u202e.py": 's = "\u202eabc\u2066"\n' });
  const { stdout } = spawnSync(binaryPath, ["query", "(string) @s"], { cwd, encoding: "utf8" });
  expect(stdout).toBe('a\\u{202e}.py:1:5: @s "\\u{202e}abc\\u{2066}" in s\n');
});

test("check keeps its exit code when its reader leaves", async () => {
  const faulty = folderWith(
    Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`${"x".repeat(99)}${n}.json`, "{"])),
  );
  const child = Bun.spawn([binaryPath, "check", faulty], { stderr: "pipe" });
  const reader = child.stdout.getReader();
  await reader.read();
  await reader.cancel();
  expect([await child.exited, await child.stderr.text()]).toEqual([1, ""]);
});

if (process.platform === "linux") {
  test.each([[["outline", "src"]], [["licenses"]], [[]]])("a full disk is named as the cause: %j", (args) => {
    const full = openSync("/dev/full", "w");
    const input = '{"command":"ping"}\n';
    const result = spawnSync(binaryPath, args, { cwd: folder, input, stdio: ["pipe", full, "pipe"], encoding: "utf8" });
    closeSync(full);
    expect(result).toMatchObject({ status: 2, stderr: "error: Cannot write the output: the disk is full\n" });
  });
}

test("it works alone, with no environment, writes nothing, and ignores the folder's .env and bunfig.toml", () => {
  const alone = folderWith({
    "a.c": "int f(void) {}",
    ".env": "FORCE_COLOR=1",
    "bunfig.toml": 'preload = ["./preload.js"]',
    "preload.js": 'require("fs").writeFileSync("preloaded", "")',
  });
  const copy = join(alone, basename(binaryPath));
  copyFileSync(binaryPath, copy);
  const { stdout } = spawnSync(copy, ["outline", "a.c"], {
    cwd: alone,
    env: { HOME: alone, TMPDIR: alone },
    encoding: "utf8",
  });
  expect(stdout).toBe("a.c:1: function f\n");
  expect(existsSync(join(alone, "preloaded"))).toBe(false);
  expect(readdirSync(alone)).toHaveLength(5);
});
