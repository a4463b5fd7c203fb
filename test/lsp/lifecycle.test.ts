import { describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { CancellationTokenSource } from "vscode-languageserver";
import { frame, readFrames } from "../../src/services/protocol/frames.ts";
import { seeded } from "../support/random.ts";
import { binaryPath, runtimes } from "../support/server.ts";
import { range, stdioClient } from "./client.ts";

const message = (method, params, id) => frame(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
const uri = "untitled:a.py";
const initialize = message("initialize", { capabilities: {} }, "init");
const open = (text) =>
  message("textDocument/didOpen", { textDocument: { uri, languageId: "python", version: 1, text } });
const symbols = (id) => message("textDocument/documentSymbol", { textDocument: { uri } }, id);
const shutdown = message("shutdown", undefined, "shutdown");
const exit = message("exit");

/** Pipes in all the messages at once. */
async function piped(messages, args = [], command = [binaryPath]) {
  const { stdout, stderr, status } = spawnSync(command[0], [...command.slice(1), "lsp", ...args], {
    input: messages.join(""),
  });
  const all = (await Array.fromAsync(readFrames([stdout], () => Infinity))).map((text) => JSON.parse(text));
  const answers = all.filter((one) => "id" in one);
  const codes = answers.map(({ id, error }) => `${id} ${error?.code ?? "ok"}`);
  return { all, answers, codes, status, stderr: stderr.toString() };
}

describe("the lifecycle", () => {
  test.each(runtimes)("keeps its order on %s", async (_, command) => {
    const early = [open("def early(): pass"), symbols(1)];
    const late = [open("def f(): pass"), symbols(3), message("no/such", {}, 4), shutdown, symbols(5), exit];
    const { answers, codes, status, stderr } = await piped(
      [...early, initialize, initialize, symbols(2), ...late],
      ["--stdio"],
      command,
    );
    expect(codes.toSorted()).toEqual([
      "1 -32002",
      "2 -32803",
      "3 ok",
      "4 -32601",
      "5 -32600",
      "init -32600",
      "init ok",
      "shutdown ok",
    ]);
    expect(codes.at(-1)).toBe("shutdown ok");
    // This client did not say that it can show nested symbols.
    expect(answers.find(({ id }) => id === 3).result).toEqual([
      { name: "f", kind: 12, location: { uri, range: range(0, 0, 0, 13) } },
    ]);
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("the exit code says whether shutdown came first", async () => {
    expect((await piped([initialize, exit])).status).toBe(1);
    expect((await piped([initialize])).status).toBe(1);
    expect((await piped([initialize, shutdown])).status).toBe(0);
  });
});

describe("bad input", () => {
  test("gets an error, and the next request works", async () => {
    const bad = [frame("{"), frame(""), frame("[1]"), frame('{"id":7}'), message("$/cancelRequest")];
    const wrong = [
      message("textDocument/hover", { textDocument: { uri }, position: { line: -1 } }, 1),
      message("textDocument/hover", [], 2),
      message("textDocument/didOpen", {}),
    ];
    const { all, codes } = await piped([initialize, ...bad, ...wrong, open("x = 1"), symbols(3), shutdown]);
    expect(codes.toSorted()).toEqual(
      [
        "init ok",
        "null -32700",
        "null -32700",
        "null -32600",
        "7 -32600",
        "null -32600",
        "1 -32602",
        "2 -32602",
        "3 ok",
        "shutdown ok",
      ].sort(),
    );
    expect(all.find(({ method }) => method === "window/showMessage").params.message).toContain("textDocument");
  });

  test("a message over the limit is skipped", async () => {
    const limits = ["--max-file-bytes=100", "--max-message-bytes=200"];
    const { answers, codes } = await piped(
      [initialize, open("x".repeat(400)), open("x = 1"), symbols(1), shutdown],
      limits,
    );
    expect(codes.toSorted()).toEqual(["1 ok", "init ok", "null -32600", "shutdown ok"]);
    expect(answers.find(({ id }) => id === null).error.message).toContain("--max-file-bytes");
  });

  test("what is not LSP's framing ends the server with the reason", async () => {
    const { status, stderr } = await piped(['{"command":"ping"}\n']);
    expect([status, stderr]).toEqual([2, expect.stringContaining("Not an LSP or DAP header")]);
  });

  test("a document that is too large, or too slow, says so until it is mended", async () => {
    const client = stdioClient(["lsp", "--max-file-bytes=100"]);
    await client.initialize();
    expect(await client.open(uri, "x = 1\n".repeat(20))).toMatchObject([{ severity: 2, code: "FileTooLarge" }]);
    expect(await client.edit(uri, { range: range(1, 0, 20, 0), text: "" })).toEqual([]);
    await client.stop();

    const hurried = stdioClient(["lsp", "--timeout-ms=1"]);
    await hurried.initialize();
    expect(await hurried.open(uri, "x = 1\n".repeat(200_000))).toMatchObject([{ severity: 2, code: "Timeout" }]);
    await hurried.stop();
  });
});

test("a request ends early when it is cancelled, or its document changes", async () => {
  const client = stdioClient();
  await client.initialize();
  const text = "def f(a): return [a, a + 1]\n".repeat(50_000);
  await client.notify("textDocument/didOpen", { textDocument: { uri, languageId: "python", version: 1, text } });
  const cancellation = new CancellationTokenSource();
  const ask = (...token) =>
    client.request("textDocument/documentSymbol", { textDocument: { uri } }, ...token).catch(({ code }) => code);
  const [cancelled, outdated] = [ask(cancellation.token), ask()];
  cancellation.cancel();
  expect(await cancelled).toBe(-32800);
  await client.notify("textDocument/didChange", {
    textDocument: { uri, version: 2 },
    contentChanges: [{ text: "def g(): pass" }],
  });
  expect(await outdated).toBe(-32801);
  expect(await ask()).toMatchObject([{ name: "g" }]);
  await client.until(() => client.published.length > 0);
  expect(client.published).toEqual([{ uri, version: 2, diagnostics: [] }]);
  await client.stop();
});

test("frames are read the same wherever the stream is cut", async () => {
  const texts = ["{}", "", `"${"é😀".repeat(500)}"`, "\r\n\r\n"];
  const bytes = Buffer.from(`content-type: a; charset=utf-8\r\n${texts.map(frame).join("")}`);
  const random = seeded(7);
  for (let round = 0; round < 200; round++) {
    const chunks = [];
    for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
      chunks.push(bytes.subarray(at, at + 1 + random.below(random.pick([3, 50, 5000]))));
    }
    expect(await Array.fromAsync(readFrames(chunks, () => 10_000))).toEqual(texts);
  }
});
