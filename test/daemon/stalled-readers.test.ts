import { describe, expect, test } from "bun:test";
import { once } from "node:events";
import { connect } from "node:net";
import { frame } from "../../src/services/protocol/frames.ts";
import { eventually, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { runtimes } from "../support/server.ts";

const size = 12_000_000;
const root = folderWith({ "a.py": `def f():\n  "${"x".repeat(size)}"\n` });
const parse = 'POST /api/parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 15\r\n\r\n{"file":"a.py"}';

/** Sends this and reads nothing. `rest` then reads on until the daemon ends the connection, and counts the bytes. */
async function stall(address, text) {
  const socket = connect(Number(new URL(address).port), "127.0.0.1").pause();
  socket.on("error", () => {});
  await once(socket, "connect");
  await new Promise((resolve) => socket.write(text, resolve));
  const rest = async () => {
    let bytes = 0;
    await new Promise((resolve) =>
      socket
        .on("data", (chunk) => (bytes += chunk.length))
        .on("close", resolve)
        .resume(),
    );
    return bytes;
  };
  return { socket, rest };
}

const lengthOf = ({ body }) => body.segments?.[0].content.length;

describe.each(runtimes)("on %s", (_, command) => {
  test("clients that never read give way to one that does", async () => {
    const daemon = await startDaemon(root, ["--no-token", "--max-requests=12", "--log-level=debug"], { command });
    const stalled = await Promise.all(Array.from({ length: 12 }, () => stall(daemon.addresses.REST, parse)));
    await eventually(() => daemon.printed.stderr.split('"command":"parse"').length > 12, true);
    await eventually(async () => (await daemon.post("languages")).status, 200);
    expect(lengthOf(await daemon.post("parse", { file: "a.py" }))).toBeGreaterThan(size);
    expect(await Promise.any(stalled.map(({ rest }) => rest()))).toBeLessThan(size);
    for (const { socket } of stalled) socket.destroy();
    await daemon.stop();
  });

  test("so does one that sends many requests on one connection", async () => {
    const daemon = await startDaemon(root, ["--no-token", "--max-requests=3", "--log-level=debug"], { command });
    const { rest } = await stall(daemon.addresses.REST, parse.repeat(3));
    await eventually(() => daemon.printed.stderr.split('"command":"parse"').length > 3, true);
    const three = () => Promise.all([1, 2, 3].map(async () => (await daemon.post("parse", { file: "a.py" })).status));
    await eventually(three, [200, 200, 200]);
    expect(await rest()).toBeLessThan(size);
    await daemon.stop();
  });
});

test("clients that read all get their answers whole, though those exceed the bound together", async () => {
  const daemon = await startDaemon(root);
  const answers = await Promise.all(Array.from({ length: 12 }, () => daemon.post("parse", { file: "a.py" })));
  expect(answers.map(lengthOf)).toEqual(Array(12).fill(size + 13));
  await daemon.stop();
});

test("an editor that never reads gives way too", async () => {
  const daemon = await startDaemon(root, ["--no-token"]);
  const messages = [
    { id: 0, method: "initialize", params: {} },
    // Each answer repeats its request's id.
    ...Array.from({ length: 5 }, (_, n) => ({ id: String(n).repeat(size), method: "none" })),
  ];
  const text = messages.map((message) => frame(JSON.stringify({ jsonrpc: "2.0", ...message }))).join("");
  const editors = [await stall(daemon.addresses.LSP, text), await stall(daemon.addresses.LSP, text)];
  expect(lengthOf(await daemon.post("parse", { file: "a.py" }))).toBeGreaterThan(size);
  expect(await Promise.any(editors.map(({ rest }) => rest()))).toBeLessThan(5 * size);
  await daemon.stop();
});
