import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { folderWith } from "./support/folder.ts";
import { binaryPath } from "./support/server.ts";

const cwd = folderWith({
  "a.py": "def a(): pass\n",
  "with space.py": "def b(): pass\n",
  "unlisted.py": "def c(): pass\n",
  "notes.txt": "def d(): pass\n",
  "list.txt": Buffer.from("\ufeffa.py\r\nwith space.py\r\n", "utf16le"),
});
const run = (input, ...args) => spawnSync(binaryPath, args, { cwd, input, encoding: "utf8" });
const both = "a.py:1: function a\nwith space.py:1: function b\n";

test("--files-from takes lines or NULs, as shells write them", () => {
  for (const list of ["a.py\nwith space.py", "with space.py\r\n\r\na.py\r\na.py\r\n", "a.py\0with space.py\0"]) {
    expect(run(list, "outline", "--files-from", "-")).toMatchObject({ status: 0, stdout: both, stderr: "" });
  }
  expect(run("", "outline", "--files-from", "list.txt").stdout).toBe(both);
  expect(run("a.py", "outline", "with space.py", "--files-from", "-").stdout).toBe(both);
});

test("a listed file of unknown type is skipped, a missing one is an error, and an empty list reads nothing", () => {
  expect(run("a.py\nnotes.txt\n", "outline", "-l", "python", "--files-from", "-")).toMatchObject({
    status: 0,
    stdout: "a.py:1: function a\n",
    stderr: "skipped: 1 unsupported (notes.txt)\n",
  });
  expect(run("gone.py", "outline", "--files-from", "-")).toMatchObject({ status: 2, stdout: "" });
  expect(run("", "outline", "--files-from", "gone.txt").stderr).toContain("File not found: gone.txt");
  expect(run("", "outline", "--files-from", "-")).toMatchObject({ status: 1, stdout: "" });
  expect(run("", "check", "--files-from", "-").status).toBe(0);
});

test("- is source on stdin", () => {
  expect(run("def e(): pass", "outline", "-", "-l", "python").stdout).toBe("-:1: function e\n");
  expect(run("f(1)", "calls", "-", "--stdin-name", "a.py").stdout).toBe("a.py:1:1: f\n");
  expect(run("f(1)", "query", "(integer) @n", "-", "-l", "python").stdout).toBe("-:1:3: @n 1\n");
  expect(run("f(1)", "outline", "-").stderr).toContain("--language");
  expect(run("f(1)", "outline", "-", "-l", "c", "--max-file-bytes", "2").stderr).toContain("File too large");
  expect(run("", "outline", "-", "--files-from", "-").stderr).toContain("both the paths and a source");
});

if (process.platform !== "win32") {
  test("a process substitution is a path", () => {
    const script = '"$0" outline -l python <(echo "def e(): pass") --files-from <(echo a.py)';
    const { stdout } = spawnSync("bash", ["-c", script, binaryPath], { cwd, encoding: "utf8" });
    expect(stdout).toMatch(/^\/dev\/fd\/\d+:1: function e\na.py:1: function a\n$/);
  });
}
