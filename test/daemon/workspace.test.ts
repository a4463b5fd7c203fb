import { describe, expect, test } from "bun:test";
import { linkSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, settled } from "../support/folder.ts";
import { hasLinks, native, underWine } from "../support/platform.ts";
import { runtimes, startServer } from "../support/server.ts";

const define = (name) => `def ${name}():\n    pass\n`;

describe.each(runtimes)("a workspace on %s", (_name, command) => {
  test("opens once, prunes, and carries on past bad files", async () => {
    const cwd = folderWith({
      "good.py": define("good"),
      "broken.py": `${define("kept")}def (:\n`,
      "binary.c": Buffer.from([0, 1, 2, 0, 0, 0, 255, 0, 0, 7, 0, 0, 0]),
      LICENSE: "words",
      "node_modules/p/i.js": "function no() {}",
      ".git/hook.py": define("no"),
    });
    if (hasLinks) symlinkSync("good.py", join(cwd, "link.py"));
    const server = startServer(command, [], { cwd });
    const { result } = await server.ask({ command: "open-workspace" });
    expect(result).toMatchObject({ root: cwd, documentCount: 3, segmentCount: 2, errorCount: 1 });
    expect((await server.ask({ command: "open-workspace", root: `${cwd}/` })).result).toEqual(result);
    expect((await server.ask({ command: "documents", faultyOnly: true })).result.documents).toMatchObject([
      { file: "binary.c", error: { code: "BinaryFile" } },
      { file: "broken.py", segments: [{ name: "kept" }], diagnostics: [{ line: 3 }] },
    ]);
    expect((await server.ask({ command: "close-workspace", root: result.id })).status).toBe("ok");
    expect((await server.ask({ command: "workspaces" })).result.workspaces).toEqual([]);
    expect((await server.ask({ command: "close-workspace" })).error.code).toBe("NotFound");
    await server.finish();
  });

  test("shows an edit and a new file in the very next read", async () => {
    const cwd = folderWith({ "a.py": define("before") });
    const server = startServer(command, [], { cwd });
    const all = async () => (await server.ask({ command: "symbols", name: "" })).result.symbols.map(({ name }) => name);
    expect(await all()).toEqual(["before"]);
    for (let round = 10; round < 40; round++) {
      writeFileSync(join(cwd, "a.py"), define(`edit${round}`));
      expect(await all()).toEqual([`edit${round}`]);
      writeFileSync(join(cwd, "b.py"), define("added"));
      expect(await all()).toEqual([`edit${round}`, "added"]);
      rmSync(join(cwd, "b.py"));
    }
    await server.finish();
    expect(server.stderr).toBe("");
  });

  test("shows each finished write in a large workspace, also one through a hard link", async () => {
    const padding = Array.from({ length: 600 }, (_, index) => [`${index % 20}/${index}.txt`, ""]);
    const cwd = folderWith({ ...Object.fromEntries(padding), "a.py": define("name10") });
    const link = join(folderWith(), "link.py");
    linkSync(join(cwd, "a.py"), link);
    const server = startServer(command, [], { cwd });
    const all = async () => (await server.ask({ command: "symbols", name: "" })).result.symbols.map(({ name }) => name);
    for (let round = 10; round < 40; round++) {
      if (round % 10 === 0) await settled(link);
      expect(await all()).toEqual([`name${round}`]);
      writeFileSync(link, define(`name${round + 1}`));
    }
    await server.finish();
    expect(server.stderr).toBe("");
  });
});

test("symbols are ranked, filtered and paged", async () => {
  const ranked = ["read", "Read", "reader", "read_file", "do_read", "thread", "reload"];
  const cwd = folderWith({
    "lib/a.py": [...ranked, "other"].toReversed().map(define).join(""),
    ".gitignore": "hidden.py",
    "hidden.py": define("hidden"),
    "b.cpp": "int open();\nstruct File { int open() { return 1; } };\n",
  });
  const server = startServer(undefined, [], { cwd });
  const search = async (fields) => (await server.ask({ command: "symbols", ...fields })).result;
  const names = async (fields) => (await search(fields)).symbols.map(({ name }) => name);
  expect(await names({ name: "read" })).toEqual(ranked);
  expect(await names({ name: "read", exact: true })).toEqual(["read", "Read"]);
  expect(await names({ name: "read", offset: 3, limit: 3 })).toEqual(ranked.slice(3, 6));
  expect(await search({ name: "read", offset: 3, limit: 3 })).toMatchObject({ total: 7, nextOffset: 6 });
  expect((await search({ name: "read", offset: 6 })).nextOffset).toBeUndefined();
  expect((await search({ name: "open" })).symbols.map(({ type }) => type)).toEqual(["method", "function_prototype"]);
  expect((await search({ name: "File::open" })).symbols).toMatchObject([
    { file: "b.cpp", parent: "File", startLine: 2, namePosition: { row: 1, column: 18 } },
  ]);
  expect(await names({ name: "", types: "structs", language: "c++" })).toEqual(["File"]);
  for (const paths of ["lib/", "lib/a.py", ["lib/", "."]]) {
    expect((await search({ name: "other", paths })).symbols).toMatchObject([{ file: "lib/a.py" }]);
  }
  expect(await names({ name: "hidden" })).toEqual([]);
  expect(await names({ name: "hidden", paths: "hidden.py" })).toEqual(["hidden"]);
  expect((await server.ask({ command: "workspaces" })).result.workspaces).toHaveLength(1);
  await server.finish();
});

test("every part of a qualified name counts", async () => {
  const cwd = folderWith({
    "a.cs": "namespace App.V1 { class U { void M() {} } }\nnamespace App.V2 { class U { void M() {} } }\n",
    "b.py":
      "class C:\n  def run(s): 0\nclass A:\n  class C:\n    def run(s): 0\nclass B:\n  class C:\n    def run(s): 0\n",
  });
  const server = startServer(undefined, [], { cwd });
  const lines = async (name) =>
    (await server.ask({ command: "symbols", name, exact: true })).result.symbols.map(({ startLine }) => startLine);
  for (const name of ["App.V2.U", "V2.U", "App.V2.U.M", "v2::U::M"]) expect(await lines(name)).toEqual([2]);
  expect(await lines("U.M")).toEqual([1, 2]);
  expect(await lines("V3.U.M")).toEqual([]);
  // B may also be the module of the first class.
  expect(await lines("B.C.run")).toEqual([8, 2]);
  await server.finish();
});

test("a file whose name is not UTF-8 is listed, with the cause of its error", async () => {
  const cwd = folderWith();
  const isKept = process.platform === "linux";
  if (isKept) writeFileSync(Buffer.from(`${cwd}/caf\xe9.py`, "latin1"), define("f"));
  const server = startServer(undefined, [], { cwd });
  const { documents } = (await server.ask({ command: "documents" })).result;
  expect(documents.map(({ error }) => error.hint)).toEqual(isKept ? ["Its name is not valid UTF-8. Rename it."] : []);
  await server.finish();
});

test("changes on disk show through saves, moves, new folders and ignore rules", async () => {
  const root = folderWith({ "a.py": define("a"), "sub/deep/b.py": define("b"), "node_modules/p/i.js": "" });
  const at = (path) => join(root, path);
  const server = startServer(undefined, [], { cwd: folderWith() });
  const outline = async () =>
    (await server.ask({ command: "documents", paths: root })).result.documents.map(
      ({ file, segments }) => `${file.slice(root.length + 1)} ${segments.map(({ name }) => name)}`,
    );
  /** Checks at once, and again when the answer may be remembered, so that the next change meets a remembered one. */
  const expectOutline = async (lines) => {
    expect(await outline()).toEqual(lines.map(native));
    await settled(folderWith());
    expect(await outline()).toEqual(lines.map(native));
  };
  await expectOutline(["a.py a", "sub/deep/b.py b"]);
  writeFileSync(at("a.py.tmp"), define("saved"));
  renameSync(at("a.py.tmp"), at("a.py"));
  await expectOutline(["a.py saved", "sub/deep/b.py b"]);
  rmSync(at("a.py"));
  await expectOutline(["sub/deep/b.py b"]);

  renameSync(at("sub"), at("vendor"));
  mkdirSync(at("sub/deep"), { recursive: true });
  writeFileSync(at("sub/deep/c.py"), define("c"));
  await expectOutline(["sub/deep/c.py c"]);
  writeFileSync(at("sub/deep/d.py"), define("d"));
  await expectOutline(["sub/deep/c.py c", "sub/deep/d.py d"]);

  writeFileSync(at(".gitignore"), "c.py\n");
  await expectOutline(["sub/deep/d.py d"]);
  writeFileSync(at(".gitignore"), "d.py\n");
  await expectOutline(["sub/deep/c.py c"]);
  mkdirSync(at(".git/info"), { recursive: true });
  await expectOutline(["sub/deep/c.py c"]);
  writeFileSync(at(".git/info/exclude"), "sub\n");
  await expectOutline([]);

  // Bun cannot remove a .git folder under Wine.
  if (underWine) renameSync(root, `${root}-old`);
  else rmSync(root, { recursive: true });
  mkdirSync(root);
  writeFileSync(at("e.py"), define("e"));
  await expectOutline(["e.py e"]);
  await server.finish();
});

test("a file that timed out once is read again", async () => {
  const cwd = folderWith({ "a.py": define("f").repeat(40_000) });
  await settled(join(cwd, "a.py"));
  const server = startServer(undefined, ["--timeout-ms=60000"], { cwd });
  const first = await server.ask({ command: "symbols", name: "f", timeoutMs: 1 });
  expect(first.result).toMatchObject({ total: 0, errors: [{ file: "a.py", code: "Timeout" }] });
  expect((await server.ask({ command: "symbols", name: "f" })).result).toMatchObject({ total: 40_000, errors: [] });
  await server.finish();
});

test("workspaces that only reads have opened give way when the records pass the cache's size", async () => {
  const cwd = folderWith(Object.fromEntries(["a", "b"].map((name) => [`${name}/x.py`, define(name).repeat(1000)])));
  await settled(join(cwd, "b", "x.py"));
  const server = startServer(undefined, ["--cache-mb=1"], { cwd });
  for (const name of ["a", "b"])
    expect((await server.ask({ command: "symbols", name, paths: name })).result.total).toBe(1000);
  expect((await server.ask({ command: "workspaces" })).result.workspaces.map(({ root }) => root)).toEqual([
    join(cwd, "b"),
  ]);
  await server.finish();
});
