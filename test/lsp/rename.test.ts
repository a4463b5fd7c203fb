import { afterAll, expect, test } from "bun:test";
import { TextDocument } from "vscode-languageserver-textdocument";
import { folderWith } from "../support/folder.ts";
import { range, stdioClient, uriOf } from "./client.ts";

const files = { "a.py": "def load(): pass\n", "b.py": "'😀'; from a import load\n", "c.py": "x.load()\n" };
const root = folderWith(files);
const client = stdioClient();
const capabilities = {
  workspace: { workspaceEdit: { documentChanges: true } },
  textDocument: { rename: { prepareSupport: true } },
};
const started = await client.initialize({ rootUri: uriOf(root), capabilities });
afterAll(() => client.stop());

const rename = (uri, line, character, newName, asked = client) =>
  asked.about("textDocument/rename", uri, { position: { line, character }, newName });
const applied = (text, edits) => TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);

test("a rename edits the open documents as they are typed and the other files, and tells what it left", async () => {
  expect(started.capabilities.renameProvider).toEqual({ prepareProvider: true });
  const [uri, typed] = [uriOf(root, "a.py"), "\ndef load(): load()\n"];
  await client.open(uri, typed);
  expect(await client.at("prepareRename", uri, 1, 14)).toEqual(range(1, 12, 1, 16));
  expect(await client.at("prepareRename", uri, 0, 0)).toBeNull();
  const { documentChanges } = await rename(uri, 1, 14, "read");
  expect(documentChanges.map(({ textDocument }) => textDocument)).toEqual([
    { uri, version: 1 },
    { uri: uriOf(root, "b.py"), version: null },
  ]);
  expect([typed, files["b.py"]].map((text, index) => applied(text, documentChanges[index].edits))).toEqual([
    "\ndef read(): read()\n",
    "'😀'; from a import read\n",
  ]);
  expect(client.shown).toMatchObject([{ type: 2, message: expect.stringContaining("c.py:1") }]);
  await client.close(uri);
});

test("a client that declares nothing gets plain changes", async () => {
  const plain = stdioClient();
  expect((await plain.initialize({ rootUri: uriOf(root), capabilities: {} })).capabilities.renameProvider).toBe(true);
  const { changes } = await rename(uriOf(root, "a.py"), 0, 5, "read", plain);
  expect(changes[uriOf(root, "a.py")]).toEqual([{ range: range(0, 4, 0, 8), newText: "read" }]);
  await plain.stop();
});

let count = 0;
async function renamed(language, marked, newName) {
  const [uri, text] = [`untitled:${++count}`, marked.replace("‸", "")];
  await client.open(uri, text, language);
  try {
    return applied(text, (await rename(uri, 0, marked.indexOf("‸"), newName)).documentChanges[0].edits);
  } finally {
    await client.close(uri);
  }
}

test.each([
  ["javascript", "function f(‸a) { { let a; } return { a }; }", "b", "function f(b) { { let a; } return { a: b }; }"],
  ["javascript", "function f() { let a; ‸a = () => 1; a(); }", "b", "function f() { let b; b = () => 1; b(); }"],
  ["python", "def f(): ‸a = 1; return g(a=a)", "b", "def f(): b = 1; return g(a=b)"],
  ["powershell", 'function f { $‸a = 1; "$A" }', "$b", 'function f { $b = 1; "$b" }'],
  ["powershell", "function global:‸f { f }", "Get-A", "function global:Get-A { Get-A }"],
])("in %s, %j is renamed", async (language, marked, newName, expected) => {
  expect(await renamed(language, marked, newName)).toBe(expected);
});

test.each([
  ["javascript", "function f(‸a) { return b + a; }", "b", "b is taken"],
  ["javascript", "function f(‸a) { { let b; a; } }", "b", "b is taken"],
  ["javascript", "function f(‸a) {}", "b-c", "not a valid name"],
  ["javascript", "function f(‸a) {}", "class", "reserves it"],
  ["python", "def f(‸a): return a", "b", "may pass it by name"],
  ["powershell", "function f { param($‸a) $a }", "b", "may pass it by name"],
  ["python", "‸print(1)", "b", "no file here defines it"],
])("in %s, %j cannot become %s", async (language, marked, newName, message) => {
  await expect(renamed(language, marked, newName)).rejects.toThrow(message);
});
