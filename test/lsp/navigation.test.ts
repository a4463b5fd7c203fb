// Definitions, references, highlights and the call hierarchy, on saved and unsaved text.
import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { range, stdioClient, tcpClient, uriOf } from "./client.ts";

const root = folderWith({
  "lib.py": 'def load(path):\n    """Reads it."""\n    return parse(path)\n\ndef parse(text): pass\n',
  "other.py": "def load(): pass\nload()\n",
  "app.py": `from lib import load as fetch
import lib
from far import parse
def main(load):
    fetch(load)
    lib.load(1); parse(load)
def side():
    load = 1
    return fetch(load)
fetch(0)
`,
  "web/index.ts": 'export { draw as paint } from "./draw.js";\n',
  "web/draw.ts": "export function draw() {}\n",
  "web/page.ts": 'import { paint } from "./index.js";\nfunction draw(a) { { let a = 1; use(a); } paint(a); }\n',
  "ps/a.ps1": "function Get-Thing { [Alias('gt')] param($Name) $name; \"$NAME\" }\n",
  "ps/b.ps1": ". $PSScriptRoot/a.ps1\nfunction Show { get-thing; gt }\n",
  "Job.java": "class Job { Job() { } void run() { } }\n",
  "Main.java": "class Main { void go(Job job) { new Job(); job.run(); } }\n",
});
const client = stdioClient();
beforeAll(() => client.initialize({ rootUri: uriOf(root) }));
afterAll(() => client.stop());

const uri = (name) => (name.includes(":") ? name : uriOf(root, name));
const short = ({ uri, range: { start } }) => `${uri.split("/").at(-1)}:${start.line}:${start.character}`;
const definitions = async (name, ...at) => (await client.at("definition", uri(name), ...at)).map(short);
const references = async (name, line, character, includeDeclaration = false) => {
  const params = { position: { line, character }, context: { includeDeclaration } };
  return (await client.about("textDocument/references", uri(name), params)).map(short);
};

test.each([
  ["an import under another name", "app.py", 4, 5, "lib.py:0:4"],
  ["a module's member", "app.py", 5, 9, "lib.py:0:4"],
  ["a module", "app.py", 5, 5, "lib.py:0:0"],
  ["a parameter, and not the function of its name", "app.py", 4, 11, "app.py:3:9"],
  ["nothing, for a name from outside", "app.py", 5, 19, ""],
  ["a re-export", "web/page.ts", 1, 43, "draw.ts:0:16"],
  ["the file of an import", "web/page.ts", 0, 26, "index.ts:0:0"],
  ["a block's variable", "web/page.ts", 1, 36, "page.ts:1:25"],
  ["an alias in a dot-sourced script", "ps/b.ps1", 1, 28, "a.ps1:0:9"],
  ["a class, and not its constructor too", "Main.java", 0, 37, "Job.java:0:6"],
])("go to definition finds %s", async (_what, name, line, character, expected) => {
  expect((await definitions(name, line, character)).join(" ")).toBe(expected);
});

test("a hover shows the doc of what is meant", async () => {
  expect((await client.at("hover", uri("app.py"), 4, 5)).contents.value).toEndWith(
    "lib.py:1\n\n```text\nReads it.\n```",
  );
});

describe("references", () => {
  const ofLoad = ["app.py:0:16", "app.py:4:4", "app.py:5:8", "app.py:8:11", "app.py:9:0"];

  test("follow aliases, and pass over locals and namesakes", async () => {
    expect(await references("lib.py", 0, 5)).toEqual(ofLoad);
    expect(await references("app.py", 9, 0, true)).toEqual(["lib.py:0:4", ...ofLoad]);
    expect(await references("ps/a.ps1", 0, 12)).toEqual(expect.arrayContaining(["b.ps1:1:16", "b.ps1:1:27"]));
    expect(await references("Job.java", 0, 28)).toEqual(["Main.java:0:47"]);
    expect(await references("lib.py", 3, 0)).toEqual([]);
  });

  test("see unsaved text, also of documents that have no file", async () => {
    await client.open(uri("app.py"), "import lib\n\nlib.load()\n");
    await client.open(uri("new.py"), "from lib import *\n'😀'; load()\n");
    await client.open("untitled:One", "import lib\nlib.load(\n", "python");
    await client.edit("untitled:One", { range: range(1, 9, 1, 9), text: ")" });
    await client.open(uri("lib.py"), `\n${readFileSync(join(root, "lib.py"))}`);
    expect((await references("lib.py", 1, 5)).sort()).toEqual(["app.py:2:4", "new.py:1:6", "untitled:One:1:4"]);
    expect(await definitions("untitled:One", 1, 5)).toEqual(["lib.py:1:4"]);
    for (const name of ["app.py", "new.py", "untitled:One", "lib.py"]) await client.close(uri(name));
    expect(await references("lib.py", 0, 5)).toEqual(ofLoad);
  });
});

test("a highlight keeps to the document and the scope", async () => {
  const marks = async (name, ...at) =>
    (await client.at("documentHighlight", uri(name), ...at)).map(
      ({ range: { start }, kind }) => `${start.line}:${start.character}${kind === 3 ? "=" : ""}`,
    );
  expect(await marks("app.py", 4, 11)).toEqual(["3:9=", "4:10", "5:23"]);
  expect(await marks("app.py", 7, 4)).toEqual(["7:4=", "8:17"]);
  expect(await marks("app.py", 4, 4)).toEqual(["0:16", "4:4", "5:8", "8:11", "9:0"]);
  expect(await marks("lib.py", 2, 12)).toEqual(["4:4=", "2:11"]);
  expect(await marks("web/page.ts", 1, 14)).toEqual(["1:14=", "1:48"]);
  expect(await marks("ps/a.ps1", 0, 50)).toEqual(["0:42=", "0:49", "0:57"]);
});

test("the call hierarchy goes both ways, and through a file's top level", async () => {
  const ask = (direction, item) => client.request(`callHierarchy/${direction}Calls`, { item });
  const [item] = await client.at("prepareCallHierarchy", uri("app.py"), 4, 5);
  expect(item).toMatchObject({ name: "load", kind: 12, uri: uri("lib.py"), selectionRange: range(0, 4, 0, 8) });
  const incoming = await ask("incoming", item);
  expect(incoming).toMatchObject([
    { from: { name: "main" }, fromRanges: [range(4, 4, 4, 9), range(5, 8, 5, 12)] },
    { from: { name: "side" } },
    { from: { name: "app.py", kind: 1 }, fromRanges: [range(9, 0, 9, 5)] },
  ]);
  expect(await ask("outgoing", item)).toMatchObject([{ to: { name: "parse" }, fromRanges: [range(2, 11, 2, 16)] }]);
  for (const { from } of incoming) expect((await ask("outgoing", from)).map(({ to }) => to.name)).toEqual(["load"]);
  expect(await ask("incoming", incoming[2].from)).toEqual([]);
  const [go] = await client.at("prepareCallHierarchy", uri("Main.java"), 0, 18);
  expect((await ask("outgoing", go)).map(({ to }) => to.name)).toEqual(["Job", "run"]);
  expect(await client.at("prepareCallHierarchy", uri("app.py"), 7, 4)).toBeNull();
  await expect(ask("incoming", { name: 1 })).rejects.toMatchObject({ code: -32602 });
});

test("under roots, an import leads to no file outside them", async () => {
  const daemon = await startDaemon(join(root, "web"));
  const remote = tcpClient(daemon);
  try {
    await remote.initialize({ rootUri: uriOf(root), initializationOptions: { token: daemon.token } });
    await remote.open(uri("new.py"), "from lib import load\nload()\n");
    for (const at of [
      [0, 6],
      [1, 1],
    ])
      expect(await remote.at("definition", uri("new.py"), ...at)).toEqual([]);
    expect((await remote.at("definition", uri("web/page.ts"), 1, 43)).map(short)).toEqual(["draw.ts:0:16"]);
  } finally {
    remote.socket.destroy();
    await daemon.stop();
  }
});
