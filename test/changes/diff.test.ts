// `diff` through the executable, on real repositories and folders.
import { afterAll, describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { repositoryWith } from "../support/repository.ts";
import { binaryPath, runtimes, startServer } from "../support/server.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const project = repositoryWith(
  {
    "src/a.py": "def one(): return 1\n",
    "src/gone.py": "def gone(a): print(a)\n",
    "é b.ps1": utf16("function Get-B { param($Name) 1 }"),
    "logo.png": "1",
    "same.png": "1",
  },
  {
    "src/a.py": "def one(): return 2\n",
    "src/gone.py": null,
    "é b.ps1": utf16("function Get-B { param([int] $Name, $All) 1 }"),
    "logo.png": "2",
  },
);
project.write({ "src/a.py": "def one(): return 2\r\n", "src/new.c": "int add(void) { return 0; }" });

function run(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(binaryPath, ["diff", ...args], { cwd, encoding: "utf8" });
  return { status, lines: stdout.split("\n").filter(Boolean), stderr };
}

const between = [
  "src/a.py:1: body function one",
  "src/gone.py:1: removed function gone",
  "é b.ps1:1: signature function Get-B: Name? becomes Name?: int, gains All?",
];

describe.each(runtimes)("under %s", (_name, command) => {
  const server = startServer(command, [], { cwd: project.folder });
  afterAll(() => server.finish());

  test("two revisions give their changes, and say which changed files were not compared", async () => {
    const { result } = await server.ask({ command: "diff", from: "v1", to: "HEAD" });
    const one = { file: "src/a.py", type: "function", name: "one", qualifiedName: "one", startLine: 1 };
    expect(result).toMatchObject({
      changes: [{ change: "body", ...one, before: one }, { change: "removed" }, { change: "signature" }],
      errors: [],
      skipped: [{ reason: "unsupported", count: 1, examples: ["logo.png"] }],
    });
  });

  test("a revision is data, and a bad one leaves the server working", async () => {
    for (const from of ["--output=made", "-h", "v1\nv2", "$(touch made)", "HEAD:src", "v9", "v1..v9"]) {
      expect((await server.ask({ command: "diff", from })).error, from).toMatchObject({ code: "NotFound" });
    }
    expect(existsSync(join(project.folder, "made"))).toBe(false);
    expect((await server.ask({ command: "diff", from: "HEAD" })).result.total).toBe(1);
  });
});

test.each([
  ["v1 v2", between],
  ["v1..v2", between],
  ["HEAD~...HEAD", between],
  ["HEAD", ["src/new.c:1: added function add"]],
  ["v2 v2", []],
  ["v1 v2 src/gone.py", [between[1]]],
  ["v1 src/a.py", [between[0]]],
  ["v1 src --exclude *.c", between.slice(0, 2)],
  ["v1 --language powershell", [between[2]]],
])("diff %s", (args, lines) => {
  expect(run(project.folder, ...args.split(" "))).toMatchObject({ status: 0, lines });
});

test("from a folder inside the repository, only that folder counts", () => {
  expect(run(join(project.folder, "src"), "v1", "v2").lines).toEqual([
    "a.py:1: body function one",
    "gone.py:1: removed function gone",
  ]);
});

test("three dots start where the branches parted, and a name that means two things is refused", () => {
  const { folder, git, commit } = repositoryWith({ "topic/a.py": "" }, { "topic/a.py": "def main(): pass" });
  git("switch", "--create", "topic", "v1");
  commit({ "b.py": "def side(a): print(a)" });
  expect(run(folder, "main...").lines).toEqual(["b.py:1: added function side"]);
  expect(run(folder, "main..").lines).toHaveLength(2);
  expect(run(folder, "main", "topic")).toMatchObject({ status: 2, stderr: expect.stringContaining("./topic") });
  expect(run(folder, "main", "topic~0").lines).toHaveLength(2);
});

test("ignored, linked, nested and unchecked files do not pass for added or removed, and nothing configured runs", () => {
  const inner = repositoryWith({ "lib.py": "def lib(): pass" });
  const { folder, git, write, commit } = repositoryWith({
    ".gitignore": "build/\n",
    ".gitattributes": "*.py filter=mark\n",
    "build/kept.py": "def kept(): return 1",
    "vendor/dep.py": "def dep(): pass",
    "far/away.py": "def away(): pass",
  });
  git("-c", "protocol.file.allow=always", "submodule", "add", inner.folder, "sub");
  symlinkSync("build/kept.py", join(folder, "link.py"));
  commit({});
  git("sparse-checkout", "set", "--skip-checks", "build", "vendor", "sub");
  for (const key of ["core.fsmonitor", "filter.mark.clean"]) git("config", key, "touch ran; cat");
  write({ "build/out.py": "def out(): pass", "build/kept.py": "def kept(): return 2" });
  expect(run(folder, "HEAD")).toMatchObject({ status: 0, lines: ["build/kept.py:1: body function kept"] });
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("a file with one unreadable version is an error, and not a removal", () => {
  const { folder } = repositoryWith(
    { "a.py": "def f(): pass", "b.py": "" },
    { "a.py": "\0\0\0\x01\0", "b.py": "def g(:" },
  );
  const { status, lines, stderr } = run(folder, "v1", "v2");
  expect([status, lines.filter((line) => line.startsWith("a.py"))]).toEqual([2, []]);
  expect(stderr).toMatch(/b\.py: Could not parse.*a\.py/s);
});

test("folders and files need no git", () => {
  const cwd = folderWith({
    "old/a.py": "def f(): return 1",
    "new/a.py": "def f(): return 2",
    "a.orig": "def f(x): return 2",
  });
  const diff = (...args) => spawnSync(binaryPath, ["diff", ...args], { cwd, env: { PATH: cwd }, encoding: "utf8" });
  for (const args of [["old", "new"], ["old/a.py", "new/a.py"], ["old/a.py", "new"], ["old", "new", "a.py"], ["old"]]) {
    if (args.length > 1) expect(diff(...args).stdout).toBe("new/a.py:1: body function f\n");
    else expect(diff(...args).stdout).not.toContain("old/a.py:1: added");
  }
  expect(diff("a.orig", "new/a.py").stdout).toBe("new/a.py:1: signature function f: loses x\n");
  expect(diff("HEAD")).toMatchObject({ status: 2, stderr: expect.stringContaining("git is not installed") });
  expect(diff("old", "./none").stderr).toContain("File not found: ./none");
});

test("the Markdown form keeps names as text", () => {
  const { folder } = repositoryWith({}, { "a`b.js": "it('@all <b>[x](y)</b> `z`', () => {});\nrun();" });
  expect(run(folder, "v1", "v2", "--format=markdown").lines).toEqual([
    "**Changes in the code:** 1 added, 1 other",
    "#### `` a`b.js ``",
    "- **added** test `` @all <b>[x](y)</b> `z` `` (line 1)",
    "- **other** code outside definitions (line 2)",
  ]);
});

test("under roots, a client sees the history of its roots alone", async () => {
  const daemon = await startDaemon(join(project.folder, "src"));
  try {
    const { body } = await daemon.post("diff", { from: "v1", to: "v2" });
    expect(body.changes.map(({ file }) => file)).toEqual(["a.py", "gone.py"]);
    for (const fields of [{ from: "v1", paths: [".."] }, { from: ".." }, { from: ".", to: ".", paths: [".."] }])
      expect((await daemon.post("diff", fields)).body.error.code).toBe("AccessDenied");
    expect((await daemon.post("diff", { from: "v1^{tree}" })).body.error.code).toBe("NotFound");
  } finally {
    await daemon.stop();
  }
});
