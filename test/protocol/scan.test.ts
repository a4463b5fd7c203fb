import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { globMatcher } from "../../src/services/sources/globs.ts";
import { asPrefix } from "../../src/services/sources/walk.ts";
import { folderWith } from "../support/folder.ts";
import { hasLinks } from "../support/platform.ts";
import { runtimes, startServer } from "../support/server.ts";

const c = "int f(void) { return g(); }\n";
const folder = folderWith({
  ".git/HEAD": "",
  ".gitignore": "*.gen.c\r\n/src/out/\r\n",
  "src/.gitignore": "!keep.gen.c\n",
  "src/b.c": c,
  "src/a/z.py": "def f(): pass\n",
  "src/a.c": "int x;\n",
  "src/blob.c": Buffer.alloc(100),
  "src/drop.gen.c": c,
  "src/keep.gen.c": c,
  "src/node_modules/dep.c": c,
  "src/notes.txt": "",
  "src/out/built.c": c,
  "src/tool": "#!/usr/bin/env python3\ndef f(): pass\n",
});
if (hasLinks) symlinkSync(join(folder, "src"), join(folder, "src", "loop"), "junction");

const slashed = (path) => path.replaceAll("\\", "/");
const namesOf = ({ files }) => files.map(({ file }) => slashed(file)).join(" ");
const skipsOf = ({ skipped }) => Object.fromEntries(skipped.map(({ reason, count }) => [reason, count]));

describe.each(runtimes)("scan on %s", (_name, command) => {
  let server: ReturnType<typeof startServer>;
  beforeAll(() => {
    server = startServer(command, [], { cwd: folder });
  });
  afterAll(() => server.finish());
  const scan = (fields) => server.ask({ command: "scan", paths: "src", ...fields });

  test("gives sorted files, and accounts for all the rest", async () => {
    const { result, stats } = await scan({});
    expect(namesOf(result)).toBe("src/a.c src/a/z.py src/b.c src/keep.gen.c src/tool");
    expect(result.errors).toMatchObject([{ type: "ParseError", code: "BinaryFile", file: join("src", "blob.c") }]);
    expect(skipsOf(result)).toEqual({ ignored: 3, symlink: hasLinks ? 1 : undefined, unsupported: 2 });
    expect(stats).toEqual({ filesProcessed: 5, queries: 0 });
    expect((await server.ask({ command: "ping" })).errors).toBe(1);
  });

  test.each([
    [{ language: "python" }, "src/a/z.py src/tool"],
    [{ include: "*.py" }, "src/a/z.py"],
    [{ include: ["src/a/**", "b.*"] }, "src/a/z.py src/b.c"],
    [{ exclude: ["a", "*.c"] }, "src/tool"],
    [{ noIgnore: true, include: ["d*.c", "built.c"] }, "src/drop.gen.c src/node_modules/dep.c src/out/built.c"],
    [{ paths: ["src/out", "src/drop.gen.c"] }, "src/drop.gen.c src/out/built.c"],
    [{ paths: ["src/a", "./src/a/z.py"] }, "src/a/z.py"],
    [{ paths: "src/notes.txt", language: "c" }, "src/notes.txt"],
  ])("%j", async (fields, expected) => {
    expect(namesOf((await scan(fields)).result)).toBe(expected);
  });

  test("a query runs where it is valid, and files without captures only count", async () => {
    const before = await server.ask({ command: "ping" });
    const { result, stats } = await scan({ query: '((call_expression function: (_) @f) (#eq? @f "g"))' });
    expect(namesOf(result)).toBe("src/b.c src/keep.gen.c");
    expect(skipsOf(result)["query not valid"]).toBe(2);
    expect(stats.queries - before.queries).toBe(3);
  });

  test("a query that is valid nowhere is an error", async () => {
    for (const fields of [{}, { language: "rust" }, { include: "none" }]) {
      expect((await scan({ query: "(no_such_node) @x", ...fields })).error).toMatchObject({ code: "InvalidQuery" });
    }
  });

  test("a missing path is one of the errors", async () => {
    expect((await scan({ paths: ["gone", "src/a"] })).result).toMatchObject({
      files: [{ language: "python" }],
      errors: [{ code: "FileNotFound", file: "gone" }],
    });
  });

  test("stream gives each file on its own line, between its neighbours' answers", async () => {
    const streamed = { command: "scan", paths: "src", language: "python", operation: "check", stream: true };
    server.send({ command: "parse", file: "src/b.c", id: 0 }, { ...streamed, id: 1 }, { ...streamed, id: 2 });
    const lines = [];
    while (lines.length < 7) lines.push(await server.read());
    expect(lines.map(({ id, status }) => `${id} ${status}`).join()).toBe(
      "0 ok,1 partial,1 partial,1 ok,2 partial,2 partial,2 ok",
    );
    expect(lines[1].result.valid).toBe(true);
    expect(lines[3].result.files).toEqual([]);
  });
});

test("Windows paths keep their spelling, and globs match them", () => {
  const prefixes = ["C:\\src", "C:\\", "C:", "C:/src", "\\\\host\\share", "src"].map((path) => asPrefix(path, "\\"));
  expect(prefixes).toEqual(["C:\\src\\", "C:\\", "C:", "C:/src/", "\\\\host\\share\\", "src\\"]);
  const matches = globMatcher([".\\src\\gen\\", "*.tests.ps1", "work"], "\\");
  expect(matches("gen/a.c", "src\\gen\\a.c")).toBe(true);
  expect(matches("x/A.Tests.ps1", "C:\\m\\x\\A.Tests.ps1")).toBe(true);
  expect(matches("a.c", "C:\\work\\a.c")).toBe(false);
});
