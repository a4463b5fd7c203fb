import { describe, expect, test } from "bun:test";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adapters, files as debugged } from "../debug/support.ts";
import { stdioClient, tcpClient, uriOf } from "../lsp/client.ts";
import { startDaemon } from "../support/daemon.ts";
import { folderWith, settled } from "../support/folder.ts";
import { underWine } from "../support/platform.ts";
import { startServer } from "../support/server.ts";
import { loraxd, secondDrive, shortName } from "./support.ts";

describe("wildcards on the command line", () => {
  const names = ["a.c", "B.C", "ab.c", "a.py", "[id].c", "src/x.c", "src/deep/y.c", "lib (1)/z.c", ".git/hook.c"];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, name.endsWith("py") ? "" : "int f() {}"])));
  const filesOf = (...paths) =>
    loraxd(cwd, ["outline", "--json", ...paths])
      .stdout.match(/.+/g)
      .map((line) => JSON.parse(line).file);

  test.each([
    ["*.c", ["B.C", "[id].c", "a.c", "ab.c"]],
    ["?.c", ["B.C", "a.c"]],
    ["[id]*", ["[id].c"]],
    [".\\SRC\\*.c", [".\\SRC\\x.c"]],
    ["*/*.c", ["lib (1)/z.c", "src/x.c"]],
    ["src\\**\\*.c", ["src\\deep\\y.c", "src\\x.c"]],
    ["s*\\deep", ["src\\deep\\y.c"]],
    ["l*\\", ["lib (1)\\z.c"]],
    ["src\\..\\a.*", ["src\\..\\a.c", "src\\..\\a.py"]],
  ])("%s", (path, files) => {
    expect(filesOf(path)).toEqual(files);
  });

  test("an absolute path may have them, also after \\\\?\\", () => {
    for (const start of [cwd, `\\\\?\\${cwd}`]) expect(filesOf(`${start}\\a?.c`)).toEqual([`${start}\\ab.c`]);
  });

  test("one that matches nothing is an error", () => {
    expect(loraxd(cwd, ["outline", "*.rs"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("File not found: *.rs"),
    });
  });

  test("a pattern or a query keeps its own", () => {
    const folder = folderWith({ "a.c": "int x = 2 * 3;" });
    expect(loraxd(folder, ["search", "$A * $B", "*.c"]).stdout).toStartWith("a.c:1:9:");
  });
});

const plain = (spell) => (folder) => ({ path: spell(folder), [Symbol.dispose]() {} });

describe.each([
  ["in lower case", plain((folder) => folder.toLowerCase())],
  ["with short names", plain(shortName)],
  ["on a second drive letter", secondDrive],
])("a folder %s is the same folder", (_name, respell) => {
  const project = () => folderWith({ "Lib/Tools.py": "def hammer(): pass\n" });
  const symbolsOf = async (client) => (await client.request("workspace/symbol", { query: "" })).map(({ name }) => name);
  const start = adapters();

  test("to a workspace, a search and the cache", async () => {
    const root = project();
    using other = respell(root);
    await settled(join(root, "Lib/Tools.py"));
    const server = startServer();
    const ask = async (command, fields) => (await server.ask({ command, ...fields })).result;
    expect((await ask("open-workspace", { root: other.path })).id).toBe((await ask("open-workspace", { root })).id);
    expect((await ask("symbols", { name: "hammer", paths: [root, other.path] })).symbols).toHaveLength(1);
    const timeOf = async (folder) => (await ask("parse", { file: join(folder, "Lib/Tools.py") })).parseTime;
    expect(await timeOf(other.path)).toBe(await timeOf(root));
    await server.finish();
  });

  test("to the index", () => {
    const root = project();
    using other = respell(root);
    const env = { LORAXD_INDEX_DIR: folderWith() };
    for (const folder of [other.path, root]) {
      expect(JSON.parse(loraxd(folder, ["index", "--json"], env).stdout)).toMatchObject({ root, files: 1 });
    }
    expect(readdirSync(env.LORAXD_INDEX_DIR)).toHaveLength(1);
    const inside = { LORAXD_INDEX_DIR: join(other.path, "new", "index") };
    expect(loraxd(root, ["index"], inside).stderr).toContain("inside the folder");
  });

  test("to an editor, also for a file that is saved later", async () => {
    const root = project();
    using other = respell(root);
    const client = stdioClient();
    await client.initialize({ workspaceFolders: [{ uri: uriOf(root) }] });
    await client.open(uriOf(other.path, "lib/tools.py"), "def mallet(): pass\n");
    await client.open(uriOf(other.path, "lib/New.py"), "def saw(): pass\n");
    writeFileSync(join(root, "Lib/New.py"), "def saw(): pass\n");
    expect((await symbolsOf(client)).sort()).toEqual(["mallet", "saw"]);
    await client.stop();
  });

  test("to the daemon's roots, which still keep all else out", async () => {
    const top = folderWith({ "Root Folder/a.py": "def hammer(): pass\n", "Other/b.py": "def secret(): pass\n" });
    using other = respell(top);
    const daemon = await startDaemon(top, ["--root=Root Folder", "--no-token"]);
    const statusOf = async (file) => (await daemon.post("parse", { file: join(other.path, file) })).status;
    const files = ["Root Folder/a.py", "Root Folder/none.py", "Other/b.py", "Other/none.py"];
    expect(await Promise.all(files.map(statusOf))).toEqual([200, 404, 403, 403]);
    const client = tcpClient(daemon);
    await client.initialize({ workspaceFolders: [{ uri: uriOf(other.path, "Root Folder") }] });
    expect(await symbolsOf(client)).toEqual(["hammer"]);
    client.socket.destroy();
    await daemon.stop();
  });

  test("to the debugger's breakpoints", async () => {
    const client = await start(debugged);
    using other = respell(client.folder);
    await client.prepare();
    for (const [file, line] of [
      ["SRC/B.py", 2],
      ["Calls.scm", 6],
    ]) {
      await client.setBreakpointsRequest({ source: { path: join(other.path, file) }, breakpoints: [{ line }] });
    }
    expect((await client.allStops()).map((stop) => stop.split(" ").at(-1))).toEqual(["a.py:6:9", "b.py:2:1"]);
  });
});

// Wine shows a link of Linux as OneDrive's folders are shown: as a reparse point that is no link.
test.if(underWine)("a reparse point that is no link is read", () => {
  const folder = "C:\\Reparse";
  expect(readdirSync(folder, { withFileTypes: true })[0].isSymbolicLink()).toBe(true);
  expect(loraxd(folder, ["outline"])).toMatchObject({ stdout: "Cloud\\a.c:1: function f\n", stderr: "" });
});
