import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { frame } from "../../src/services/protocol/frames.ts";
import { privateFlags, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { hasLinks } from "../support/platform.ts";
import { runtimes } from "../support/server.ts";
import { stdioClient, tcpClient, tcpSocket, uriOf, webSocketClient } from "./client.ts";

const root = folderWith({ "a.py": "def on_disk(): pass\n", "sub/b.py": "def on_disk_below(): pass\n" });
const outside = folderWith({ "secret.py": "def secret(): pass\n" });
if (hasLinks) symlinkSync(outside, join(root, "link"), "junction");

const names = async (client, query) => (await client.request("workspace/symbol", { query })).map(({ name }) => name);
const transports = [
  ["TCP", tcpClient],
  ["a WebSocket", webSocketClient],
];

/** Sends text, and gives all that comes back before the daemon closes the connection. */
async function exchange(daemon, text, end = false) {
  const socket = tcpSocket(daemon);
  let received = "";
  socket.on("data", (chunk) => {
    received += chunk;
  });
  socket[end ? "end" : "write"](text);
  await new Promise((resolve) => socket.on("close", resolve));
  return received;
}

describe.each(runtimes)("LSP in the daemon, on %s", (_, command) => {
  let daemon = null;
  beforeAll(async () => {
    daemon = await startDaemon(root, ["--allow-origin=http://ide.test", "--no-token"], { command });
  });
  afterAll(() => daemon.stop());

  test("each client has its own overlays, and REST sees none", async () => {
    const [one, other] = [tcpClient(daemon), await webSocketClient(daemon)];
    await Promise.all([one.initialize(), other.initialize()]);
    await one.open(uriOf(root, "a.py"), "def on_tcp(): pass\n");
    expect(await other.open("inmemory://model/1", "def on_ws(: pass\n", "python")).toHaveLength(1);
    expect(await names(one, "on_")).toEqual(["on_tcp", "on_disk_below"]);
    expect(await names(other, "on_")).toEqual(["on_ws", "on_disk", "on_disk_below"]);
    expect(JSON.stringify(await daemon.post("parse", { file: "a.py" }))).toContain("on_disk");
  });

  test.each(transports)("over %s, exit ends only that connection", async (_, connect) => {
    const [leaving, staying] = [await connect(daemon), await connect(daemon)];
    await Promise.all([leaving.initialize(), staying.initialize()]);
    await leaving.notify("exit");
    await leaving.closed;
    expect(await names(staying, "below")).toEqual(["on_disk_below"]);
  });

  test.each(transports)("over %s, a client can narrow the roots and not widen them", async (_, connect) => {
    const client = await connect(daemon);
    const folders = [outside, ...(hasLinks ? [join(root, "link")] : [])];
    await client.initialize({ workspaceFolders: folders.map((folder) => ({ uri: uriOf(folder) })) });
    expect(await names(client, "")).toEqual(["on_disk", "on_disk_below"]);
    const event = { added: [{ uri: uriOf(outside) }, { uri: uriOf(root, "sub") }], removed: [] };
    await client.notify("workspace/didChangeWorkspaceFolders", { event });
    expect(await names(client, "")).toEqual(["on_disk_below"]);

    await client.open("untitled:q", "; language: python\n(identifier) @id");
    for (const uri of [
      uriOf(outside, "secret.py"),
      uriOf(outside, "absent.py"),
      ...(hasLinks ? [uriOf(root, "link", "secret.py")] : []),
    ]) {
      const denied = { data: { code: "AccessDenied" } };
      await expect(client.about("textDocument/documentSymbol", uri)).rejects.toMatchObject(denied);
      const mode = { mode: "runtime", sample: uri };
      await expect(client.about("lorax/setMode", "untitled:q", mode)).rejects.toMatchObject(denied);
    }
  });

  test.each(transports)("over %s, a document of 20 MB arrives", async (_, connect) => {
    const client = await connect(daemon);
    await client.initialize();
    const diagnostics = await client.open("untitled:big", `# ${"é".repeat(10_000_000)}\ndef f(:\n`, "python");
    expect(diagnostics[0].range.start.line).toBe(1);
    await client.notify("exit");
  });

  test("the WebSocket refuses a foreign origin, and takes its own and an allowed one", async () => {
    await expect(webSocketClient(daemon, { Origin: "http://other.test" })).rejects.toThrow("Refused");
    for (const Origin of [daemon.addresses.REST, "http://ide.test"]) {
      expect((await (await webSocketClient(daemon, { Origin })).initialize()).serverInfo.name).toBe("loraxd");
    }
  });

  test("TCP drops an HTTP request unanswered, whatever its body holds", async () => {
    const body = frame(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: {} }));
    expect(await exchange(daemon, `POST / HTTP/1.1\r\nHost: x\r\nContent-Length: ${body.length}\r\n\r\n${body}`)).toBe(
      "",
    );
    expect(await exchange(daemon, "x".repeat(2000))).toBe("");
    expect(await exchange(daemon, body, true)).toContain("serverInfo");
  });
});

describe("a daemon's token", () => {
  let daemon = null;
  beforeAll(async () => {
    daemon = await startDaemon(root);
  });
  afterAll(() => daemon.stop());

  test.each(transports)("over %s, it must come with initialize", async (_, connect) => {
    for (const initializationOptions of [undefined, { token: "wrong" }, { token: [daemon.token] }]) {
      const client = await connect(daemon);
      await expect(names(client, "")).rejects.toMatchObject({ code: -32002 });
      await expect(client.initialize({ initializationOptions })).rejects.toMatchObject({
        message: expect.stringContaining("loraxd status --json"),
        data: { code: "AccessDenied" },
      });
      await client.closed;
    }
    const client = await connect(daemon);
    await client.initialize({ initializationOptions: { token: daemon.token } });
    expect(await names(client, "below")).toEqual(["on_disk_below"]);
  });

  test("a WebSocket may send it as a header", async () => {
    const client = await webSocketClient(daemon, daemon.authorization);
    expect((await client.initialize()).serverInfo.name).toBe("loraxd");
  });
});

test("shutting the daemon down closes its clients", async () => {
  const daemon = await startDaemon(root);
  const clients = [tcpClient(daemon), await webSocketClient(daemon)];
  for (const client of clients) await client.initialize({ initializationOptions: { token: daemon.token } });
  expect(await daemon.stop()).toBe(0);
  await Promise.all(clients.map(({ closed }) => closed));
});

test("serve --lsp stdio keeps stdout for LSP, serves REST too, and ends with the editor", async () => {
  const client = stdioClient(["serve", ...privateFlags(), "--lsp", "stdio"], { cwd: root });
  let printed = "";
  while (!printed.includes("Ready")) printed += await once(client.child.stderr, "data");
  await client.initialize({ rootUri: uriOf(outside) });
  expect(await names(client, "")).toEqual(["on_disk", "on_disk_below"]);
  const health = await fetch(`${/REST +(\S+)/.exec(printed)[1]}/api/health`);
  expect((await health.json()).status).toBe("UP");
  expect(await client.stop()).toBe(0);
});
