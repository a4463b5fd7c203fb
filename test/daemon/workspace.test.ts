import { describe, expect, test } from "bun:test";
import { mkdirSync, renameSync, rmSync, symlinkSync, watch, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { FolderWatcher } from "../../src/services/index/folder-watcher.ts";
import { Workspace } from "../../src/services/index/workspace.ts";
import { Services } from "../../src/services/services.ts";
import { defaultSettings } from "../../src/services/settings.ts";
import { eventually } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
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
    symlinkSync("good.py", join(cwd, "link.py"));
    const server = startServer(command, [], { cwd });
    const { result } = await server.ask({ command: "open-workspace" });
    expect(result).toMatchObject({ root: cwd, documentCount: 3, segmentCount: 2, errorCount: 1, watching: true });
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

  test("shows an edit in a workspace so large that it goes by its watches", async () => {
    const padding = Array.from({ length: 500 }, (_, index) => [`${index}.txt`, ""]);
    const cwd = folderWith({ ...Object.fromEntries(padding), "a.py": define("before") });
    const server = startServer(command, [], { cwd });
    const all = async () => (await server.ask({ command: "symbols", name: "" })).result.symbols.map(({ name }) => name);
    // The read after the first looks at every file again, since the watches were new.
    for (let read = 0; read < 2; read++) expect(await all()).toEqual(["before"]);
    writeFileSync(join(cwd, "a.py"), define("after"));
    await eventually(all, ["after"]);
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
  for (const paths of ["lib", "lib/a.py", ["lib", "."]]) {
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

describe.each([
  ["with watches", Number.POSITIVE_INFINITY],
  ["when the system runs out of watches", 1],
])("changes on disk show %s", (_name, available) => {
  test("through saves, moves, new folders and ignore rules", async () => {
    const root = folderWith({ "a.py": define("a"), "sub/deep/b.py": define("b"), "node_modules/p/i.js": "" });
    const at = (path) => join(root, path);
    const watched = new Set();
    const watcher = new FolderWatcher((folder, listener) => {
      if (watched.size >= available) throw Object.assign(new Error("No watches left"), { code: "ENOSPC" });
      const handle = watch(folder, listener);
      const entry = { folder: relative(root, folder) };
      watched.add(entry);
      return { on: handle.on.bind(handle), close: () => watched.delete(entry) && handle.close() };
    });
    const services = new Services({ ...defaultSettings(), threads: 1 });
    // The periodic second look is off, so that it cannot cover for a lost event.
    const workspace = new Workspace(root, services, watcher, { smallSize: 0, leastMs: Number.POSITIVE_INFINITY });
    const outline = async () => {
      await workspace.refresh();
      return workspace.documents().map(({ file, segments }) => `${file} ${segments.map(({ name }) => name)}`);
    };
    const expectWatched = (folders) =>
      expect([...watched].map(({ folder }) => folder).sort()).toEqual(available > 1 ? folders : []);
    await eventually(outline, ["a.py a", "sub/deep/b.py b"]);
    expect(workspace.summary().watching).toBe(available > 1);
    expectWatched(["", "sub", "sub/deep"]);

    for (const name of ["a1", "a2"]) {
      writeFileSync(at("a.py.tmp"), define(name));
      renameSync(at("a.py.tmp"), at("a.py"));
      await eventually(outline, [`a.py ${name}`, "sub/deep/b.py b"]);
    }
    rmSync(at("a.py"));
    await eventually(outline, ["sub/deep/b.py b"]);

    for (const replace of [() => rmSync(at("sub"), { recursive: true }), () => renameSync(at("sub"), at("vendor"))]) {
      replace();
      mkdirSync(at("sub/deep"), { recursive: true });
      writeFileSync(at("sub/deep/c.py"), define("c"));
      await eventually(outline, ["sub/deep/c.py c"]);
      writeFileSync(at("sub/deep/c.py"), define("edited"));
      await eventually(outline, ["sub/deep/c.py edited"]);
    }

    mkdirSync(at("new/inner"), { recursive: true });
    writeFileSync(at("new/inner/d.py"), define("d"));
    await eventually(outline, ["new/inner/d.py d", "sub/deep/c.py edited"]);
    writeFileSync(at(".gitignore"), "sub/\n");
    await eventually(outline, ["new/inner/d.py d"]);
    expectWatched(["", "new", "new/inner"]);
    rmSync(at(".gitignore"));
    await eventually(outline, ["new/inner/d.py d", "sub/deep/c.py edited"]);

    rmSync(root, { recursive: true });
    await eventually(outline, []);
    mkdirSync(root);
    writeFileSync(at("e.py"), define("e"));
    await eventually(outline, ["e.py e"]);

    workspace.dispose();
    services.close();
    expect(watched.size).toBe(0);
  });
});
