import { afterAll, describe, expect, test } from "bun:test";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folder.ts";
import { hasLinks } from "../support/platform.ts";
import { range, stdioClient, uriOf } from "./client.ts";

const root = folderWith({
  "util.h": "int twice(int n);\nint only_declared(void);\n",
  "util.c": '#include "util.h"\nint twice(int n) { return 2 * n; }\n',
  "other.py": "def twice(n): pass\nclass Job:\n    def run(self): pass\n",
  "my lib/é#1.py": "def oddly_placed(): pass\n",
  "tools.ps1": "function Get-Thing { }\nfunction Thing { }\n",
});
const client = stdioClient();
await client.initialize({ rootUri: uriOf(root) });
afterAll(() => client.stop());

let count = 0;
async function opened(name, text, languageId) {
  const uri = `untitled:${++count}/${name}`;
  await client.open(uri, text, languageId);
  return uri;
}
const symbolsOf = (uri) => client.about("textDocument/documentSymbol", uri);
const search = (query) => client.request("workspace/symbol", { query });

describe("diagnostics", () => {
  test("follow each edit, in UTF-16 positions, and are cleared on close", async () => {
    const uri = uriOf(root, "new.c");
    expect(await client.open(uri, 'char *s = "😀é"; int x = 1;\r\nint y;\rint z;\n', "c")).toEqual([]);
    expect(await client.edit(uri, { range: range(0, 26, 0, 27), text: "" })).toEqual([
      { range: range(0, 26, 0, 26), severity: 1, code: "SyntaxError", source: "loraxd", message: 'Missing ";"' },
    ]);
    const [moved] = await client.edit(
      uri,
      { range: range(0, 26, 0, 26), text: ";" },
      { range: range(2, 5, 2, 6), text: "" },
    );
    expect(moved.range.start).toEqual({ line: 2, character: 5 });
    expect(await client.close(uri)).toEqual([]);
  });

  test("in a burst of edits, each publication is right for its version, and the last one comes", async () => {
    const uri = await opened("burst.py", `x = 1\n${"def f(): pass\n".repeat(3000)}`);
    for (let edit = 0; edit < 100; edit++)
      void client.sendEdit(uri, { range: range(0, 4, 0, 5), text: edit % 2 ? "1" : "?" });
    await client.until(() => client.published.find((one) => one.uri === uri && one.version === 101));
    const published = client.published.filter((one) => one.uri === uri);
    const versions = published.map(({ version }) => version);
    expect(versions).toEqual(versions.toSorted((a, b) => a - b));
    for (const { version, diagnostics } of published) expect(diagnostics.length > 0).toBe(version % 2 === 0);
  });

  test("an edit with an older version is dropped", async () => {
    const uri = await opened("old.py", "def kept(): pass\n");
    const contentChanges = [{ text: "def stale(): pass\n" }];
    await client.notify("textDocument/didChange", { textDocument: { uri, version: 0 }, contentChanges });
    expect((await symbolsOf(uri))[0].name).toBe("kept");
  });

  test.each([
    ["x", "typescriptreact", "function f() { return <a/> }"],
    ["x.tsx", "typescript", "function f() { return <a/> }"],
    ["x", "shellscript", "f() { :; }"],
    ["x.rs", "plaintext", "fn f() {}"],
    ["x.txt", "python", "def f(): pass"],
    ["x", "", "#!/usr/bin/env python3\ndef f(): pass"],
  ])("%s as %p finds its language", async (name, languageId, text) => {
    const uri = await opened(name, text, languageId);
    expect(client.published.at(-1).diagnostics).toEqual([]);
    expect((await symbolsOf(uri))[0].name).toBe("f");
  });

  test("a document in no known language gets empty answers", async () => {
    const uri = await opened("notes.txt", "def f(:", "plaintext");
    expect(await symbolsOf(uri)).toEqual([]);
    expect(await client.at("hover", uri, 0, 1)).toBeNull();
    expect(await client.at("definition", uri, 0, 1)).toEqual([]);
  });
});

describe("symbols", () => {
  test("nest, with the name as the selection", async () => {
    const uri = await opened("a.py", 'class A:\n    def m(self, x):\n        def inner(): pass\n"😀"; LIMIT = 1\n');
    expect(await symbolsOf(uri)).toMatchObject([
      {
        name: "A",
        kind: 5,
        range: range(0, 0, 2, 25),
        selectionRange: range(0, 6, 0, 7),
        children: [{ name: "m", kind: 6, detail: "def m(self, x)", children: [{ name: "inner", kind: 12 }] }],
      },
      { name: "LIMIT", kind: 14, selectionRange: range(3, 6, 3, 11) },
    ]);
  });

  test("come from the disk for a file that is not open", async () => {
    expect((await symbolsOf(uriOf(root, "my lib/é#1.py")))[0].name).toBe("oddly_placed");
    await expect(symbolsOf(uriOf(root, "absent.py"))).rejects.toMatchObject({ data: { code: "FileNotFound" } });
  });

  test.if(hasLinks)("an overlay hides its file until it is closed, however its URI is spelled", async () => {
    const link = join(folderWith(), "link");
    symlinkSync(root, link, "junction");
    const location = { uri: uriOf(root, "my lib/é#1.py"), range: range(0, 4, 0, 16) };
    for (const uri of [location.uri.replace("my", "%6dy"), uriOf(link, "my lib/é#1.py")]) {
      await client.open(uri, "def oddly_renamed(): pass\n");
      expect(await search("oddly")).toMatchObject([{ name: "oddly_renamed", location: { uri } }]);
      await client.close(uri);
      expect(await search("oddly")).toEqual([{ name: "oddly_placed", kind: 12, location }]);
    }
  });

  test("a new file shows up", async () => {
    writeFileSync(join(root, "late.go"), "package p\nfunc Latecomer() {}\n");
    while ((await search("Latecomer")).length === 0) await Bun.sleep(20);
    expect((await search("Latecomer"))[0].location.uri).toBe(uriOf(root, "late.go"));
  });
});

describe("go to definition", () => {
  const places = async (...where) =>
    (await client.at("definition", ...where)).map(({ uri, range }) => `${uri.split("/").at(-1)}:${range.start.line}`);

  test("prefers a body to a prototype, and stays in the language", async () => {
    const uri = await opened("main.c", "int main() { return twice(1) + only_declared() + nowhere(); }\n");
    const location = { uri: uriOf(root, "util.c"), range: range(1, 4, 1, 9) };
    for (const character of [20, 22, 25]) expect(await client.at("definition", uri, 0, character)).toEqual([location]);
    expect(await places(uri, 0, 33)).toEqual(["util.h:1"]);
    expect(await places(uri, 0, 52)).toEqual([]);
    expect(await places(uri, 99, 99)).toEqual([]);
  });

  test("takes the document's own function, but every method of that name", async () => {
    const uri = await opened(
      "own.py",
      "def twice(): pass\nclass B:\n    def run(self): pass\ntwice(); job.run(); TWICE\n",
    );
    expect(await places(uri, 3, 1)).toEqual(["own.py:0"]);
    expect(await places(uri, 3, 14)).toEqual(["own.py:2", "other.py:2"]);
    expect(await places(uri, 3, 22)).toEqual([]);
  });

  test("knows each language's names", async () => {
    expect(await places(await opened("a.ps1", "get-thing\nSet-Thing\n"), 0, 6)).toEqual(["tools.ps1:0"]);
    expect(await places(`untitled:${count}/a.ps1`, 1, 6)).toEqual([]);
    expect(await places(await opened("a.R", "is.ok <- function() 1\nis.ok()\n"), 1, 4)).toEqual(["a.R:0"]);
    expect(await places(await opened("a.sh", "LIMIT=1\necho $LIMIT\n"), 1, 8)).toEqual(["a.sh:0"]);
    const page = await opened("a.html", "<script>\nfunction go() {}\ngo();\n</script>\n");
    expect(await places(page, 2, 0)).toEqual(["a.html:1"]);
  });
});

describe("hover", () => {
  test("shows the signature, of a definition and of a use", async () => {
    const uri = await opened("h.c", "static int own(int a,\n  int b) { return twice(a); }\n");
    expect(await client.at("hover", uri, 0, 12)).toEqual({
      contents: { kind: "markdown", value: "```c\nstatic int own(int a, int b)\n```\n\nfunction" },
      range: range(0, 11, 0, 14),
    });
    expect((await client.at("hover", uri, 1, 19)).contents.value).toBe(
      "```c\nint twice(int n)\n```\n\nfunction, at util.c:2",
    );
    expect(await client.at("hover", uri, 1, 10)).toBeNull();
  });

  test("keeps a file's text from becoming markup", async () => {
    const uri = await opened("[x](y).py", 'class _A_:\n    def shady(a="```![i](http://h/i)"): pass\nshady()\n');
    expect((await client.at("hover", uri, 2, 0)).contents.value).toBe(
      '````python\ndef shady(a="```![i](http://h/i)")\n````\n\nmethod in \\_A\\_, at \\[x\\](y).py:2',
    );
  });
});

describe("ranges", () => {
  const folds = async (name, text) =>
    (await client.about("textDocument/foldingRange", await opened(name, text))).map(
      ({ startLine, endLine, kind = "" }) => `${startLine}-${endLine} ${kind}`.trim(),
    );

  test("fold blocks and comments, and leave a closing bracket visible", async () => {
    const c = "// a\n// b\nint f() {\n  if (x) {\n    y();\n  }\n  return 1;\n}\n/* c\n */\n";
    expect(await folds("f.c", c)).toEqual(["0-1 comment", "2-6", "3-4", "8-9 comment"]);
    const python = "def f():\n    a = 1\n    if a:\n        b = 2\n    return [\n        1,\n    ]\n";
    expect(await folds("f.py", python)).toEqual(["0-5", "2-3", "4-5"]);
    expect(await folds("f.py", "@wrapped\ndef f():\n    a = 1\n    # after\n")).toEqual(["0-2", "1-2"]);
    expect(await folds("f.md", "# A\ntext\n\n## B\ntext\n")).toEqual(["0-4", "3-4"]);
    expect(await folds("f.json", '[{\n"a": 1\n}, {\n"b": 2\n}]')).toEqual(["0-3", "2-3"]);
  });

  test("a selection grows node by node to the whole text", async () => {
    const uri = await opened("s.py", 'x = f("😀", a + b)\n');
    const positions = [{ line: 0, character: 12 }];
    const [chain] = await client.about("textDocument/selectionRange", uri, { positions });
    const ranges = [];
    for (let link = chain; link; link = link.parent) ranges.push(link.range);
    const columns = [
      [12, 13],
      [12, 17],
      [5, 18],
      [4, 18],
      [0, 18],
    ];
    expect(ranges).toEqual([...columns.map(([start, end]) => range(0, start, 0, end)), range(0, 0, 1, 0)]);
  });

  test("very deep nesting gives bounded answers", async () => {
    const uri = await opened("deep.js", `x = ${"[\n".repeat(100_000)}1${"]".repeat(100_000)}`);
    const positions = [{ line: 100_000, character: 0 }];
    const [chain] = await client.about("textDocument/selectionRange", uri, { positions });
    expect(chain.range).toEqual(range(100_000, 0, 100_000, 1));
    expect(
      await client.about(
        "textDocument/foldingRange",
        await opened("deep.json", `${"[\n".repeat(100_000)}1${"]".repeat(100_000)}`),
      ),
    ).toHaveLength(100_000);
    await client.close(uri);

    const depthOf = (symbols) => (symbols.length === 0 ? 0 : 1 + depthOf(symbols[0].children));
    expect(depthOf(await symbolsOf(await opened("nest.js", `${"function f() {".repeat(500)}${"}".repeat(500)}`)))).toBe(
      40,
    );
  });
});
