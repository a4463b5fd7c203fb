import { expect, test } from "bun:test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { folderWith } from "../support/folder.ts";
import { range, stdioClient, uriOf } from "./client.ts";

const root = folderWith({ "a.rs": "struct Point;\ntype Pair = u8;\nfn run() {}\n" });

test.each([
  ["none", undefined, [5, 5, 12]],
  ["structs", { valueSet: [5, 12, 23] }, [23, 5, 12]],
  ["only variables", { valueSet: [13] }, [13, 13, 13]],
])("a client that declares %s of the symbol kinds gets those that it knows", async (_, symbolKind, kinds) => {
  const client = stdioClient();
  const capabilities = { textDocument: { documentSymbol: { symbolKind } }, workspace: { symbol: { symbolKind } } };
  await client.initialize({ capabilities, rootUri: uriOf(root) });
  const inDocument = await client.about("textDocument/documentSymbol", uriOf(root, "a.rs"));
  expect(inDocument.map(({ kind }) => kind)).toEqual(kinds);
  const found = await client.request("workspace/symbol", { query: "" });
  expect(inDocument.map(({ name }) => found.find((symbol) => symbol.name === name).kind)).toEqual(kinds);
  await client.stop();
});

async function fixesFor(client, only) {
  const params = { range: range(1, 2, 1, 2), context: { diagnostics: [], only } };
  return (await client.about("textDocument/codeAction", "untitled:q", params)).map(({ title }) => title);
}

test("quick fixes go only to a client that can show them, and that asks for their kind", async () => {
  const [able, plain] = [stdioClient(), stdioClient()];
  expect((await able.initialize()).capabilities.codeActionProvider).toEqual({ codeActionKinds: ["quickfix"] });
  expect((await plain.initialize({ capabilities: {} })).capabilities.codeActionProvider).toBe(false);
  for (const client of [able, plain]) await client.open("untitled:q", "; language: python\n(identifer) @a", "query");
  for (const only of [undefined, ["source", "quickfix"], [""]]) {
    expect(await fixesFor(able, only)).toContain("Change to identifier");
  }
  for (const only of [["source.organizeImports"], ["quickfix.other"]]) expect(await fixesFor(able, only)).toEqual([]);
  expect(await fixesFor(plain)).toEqual([]);
  await Promise.all([able.stop(), plain.stop()]);
});

test("the server ends with its editor's process, though its input stays open", async () => {
  const editor = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  const [client, contained] = [stdioClient(), stdioClient()];
  await client.initialize({ processId: editor.pid });
  editor.kill();
  await once(editor, "close");
  // From a container, the editor's process cannot be seen at all.
  await contained.initialize({ processId: editor.pid });
  expect(await client.exited).toBe(1);
  expect(await contained.stop()).toBe(0);
});
