import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { stdioClient, uriOf } from "./lsp/client.ts";
import { startDaemon } from "./support/daemon.ts";
import { folderWith } from "./support/folder.ts";
import { binaryPath } from "./support/server.ts";

const rule = "def rule():\n    helper(1)\n\ndef helper(x):\n    pass\n";
const folder = folderWith({
  "new/tools/defs.sky": rule,
  "new/point.h": "class Point {};\n",
  "old/tools/defs.sky": "def rule():\n    helper(1)\n",
});
const defs = join("new", "tools", "defs.sky");
const map = ["--map", "*.sky=python"];
const loraxd = (args, input) => spawnSync(binaryPath, args, { cwd: folder, encoding: "utf8", input });
const languagesOf = (args) =>
  loraxd(["outline", "--json", ...args])
    .stdout.trim()
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line).language);

test.each([
  [["outline", "new"], `${defs}:1: function rule`],
  [["outline", defs], `${defs}:1: function rule`],
  [["query", "(call) @c", "new"], `${defs}:2:5: @c helper(1)`],
  [["search", "helper($A)", "-l", "python", "new"], `${defs}:2:5: helper(1)`],
  [["symbols", "helper", "new"], `${defs}:4-5 function helper`],
  [["calls", "new"], `${defs}:2:5: helper`],
  [["references", "helper", "new"], `${defs}:2:5:`],
  [["map", "new"], "Python 1"],
  [["chunks", "--json", "new"], "def rule()"],
  [["diff", "old", "new", "--include", "*.sky"], "helper"],
  [["outline", "-", "--stdin-name", "piped.sky"], "piped.sky:1: function rule"],
])("--map reaches %j", (args, wanted) => {
  expect(loraxd([...args, ...map], rule)).toMatchObject({ status: 0, stdout: expect.stringContaining(wanted) });
});

test("a map outranks detection, its last entry decides, and --language chooses among the results", () => {
  expect(languagesOf(["new"])).toEqual(["cpp"]);
  expect(languagesOf(["new", "--map", "*.h=c"])).toEqual(["c"]);
  expect(languagesOf(["new", "--map", "*=ruby", "--map", "tools/*.sky = py"])).toEqual(["ruby", "python"]);
  expect(languagesOf([defs, "--map", "**/tools/*.sky=python"])).toEqual(["python"]);
  expect(languagesOf(["new", "--map", "*.h=c", ...map, "-l", "python"])).toEqual(["python"]);
});

test.each([
  ["*.sky", "Write a glob, = and a language"],
  ["=python", "Write a glob, = and a language"],
  ["*.sky=pyton", "Did you mean python?"],
])("--map %s is refused, also by a server", (entry, hint) => {
  expect(loraxd(["--map", entry], "")).toMatchObject({ status: 2, stderr: expect.stringContaining(hint) });
});

test("a request's map outranks the daemon's, and leaves no trace in later answers", async () => {
  const daemon = await startDaemon(folder, map);
  try {
    const scanned = async (fields) =>
      (await daemon.post("scan", { paths: ["old"], ...fields })).body.files.map(({ language }) => language);
    expect(await scanned({})).toEqual(["python"]);
    expect(await scanned({ map: "*.sky=ruby" })).toEqual(["ruby"]);
    expect(await scanned({})).toEqual(["python"]);
    expect((await daemon.post("parse", { file: defs })).body.language).toBe("python");
    expect((await daemon.post("parse", { file: "a.x", source: "", map: ["*.x=go"] })).body.language).toBe("go");
    expect(
      (await daemon.post("search", { file: "a.sky", source: rule, pattern: "helper(1)" })).body.matches,
    ).toHaveLength(1);
  } finally {
    await daemon.stop();
  }
});

test("the language server reads a document by the map", async () => {
  const client = stdioClient(["lsp", ...map]);
  await client.initialize();
  await client.open(uriOf(folder, defs), rule, "starlark");
  const symbols = await client.about("textDocument/documentSymbol", uriOf(folder, defs));
  expect(symbols.map(({ name }) => name)).toEqual(["rule", "helper"]);
  await client.stop();
});
