import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { eventually, privateEnv, privateFlags, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { posix } from "../support/platform.ts";
import { binaryPath } from "../support/server.ts";

const root = folderWith({ ".env": "KEY=hunter2\n", "a.py": "def hunter2(): pass\n" });
fs.chmodSync(join(root, ".env"), 0o600);
const isRoot = process.getuid?.() === 0;
const nobody = 65534;
const modeOf = (path) => fs.statSync(path).mode & 0o777;
const statusOf = ({ addresses }) =>
  JSON.parse(spawnSync(binaryPath, ["status", "--json", `--socket=${addresses.gRPC}`]).stdout);

/** An agent's `loraxd mcp --url`, with `socket` as its user's own. */
async function agent(url, socket, env = {}) {
  const client = new Client({ name: "test", version: "1" });
  const args = ["mcp", `--url=${url}`];
  await client.connect(
    new StdioClientTransport({ command: binaryPath, args, env: privateEnv({ LORAXD_SOCKET: socket, ...env }) }),
  );
  const find = async () =>
    (await client.callTool({ name: "find_symbol", arguments: { name: "hunter" } })).content[0].text;
  return { find, close: () => client.close() };
}

/** A listener that is not the daemon. It records each request's Authorization header. */
async function stranger(port, host = "127.0.0.1") {
  const heard = [];
  const server = createServer(({ headers }, response) => {
    heard.push(headers.authorization ?? "none");
    response.writeHead(404, { Connection: "close" }).end();
  });
  await once(server.listen(port, host), "listening");
  return { heard, url: `http://${host}:${server.address().port}`, close: () => server.close() };
}

describe("by default", () => {
  const state = folderWith();
  const file = join(state, "loraxd", "token");
  let daemon = null;
  beforeAll(async () => {
    daemon = await startDaemon(root, [], { env: { XDG_STATE_HOME: state } });
  });
  afterAll(() => daemon.stop());

  test("the token is random, its owner's alone, and the same in the link, the status and the next start", async () => {
    expect(daemon.token).toMatch(/^[\da-f]{48}$/);
    expect(fs.readFileSync(file, "utf8")).toBe(`${daemon.token}\n`);
    expect(fs.readdirSync(dirname(file))).toEqual(["token"]);
    if (posix) expect([modeOf(file), modeOf(dirname(file))]).toEqual([0o600, 0o700]);
    expect(statusOf(daemon).token).toBe(daemon.token);
    const [again, other] = [await startDaemon(root, [], { env: { XDG_STATE_HOME: state } }), await startDaemon(root)];
    expect([again.token === daemon.token, other.token === daemon.token]).toEqual([true, false]);
    await Promise.all([again.stop(), other.stop()]);
  });

  // Only root can become a second user. For anyone else, this is a caller that was not given the token.
  test.if(posix)("a second user gets nothing but health from any port", async () => {
    const script = `
      const { REST, MCP, LSP } = JSON.parse(process.env.ADDRESSES);
      const headers = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
      const post = async (url, fields) => {
        const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(fields) });
        return response.status + (await response.text());
      };
      const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
      const initialize = JSON.stringify(rpc("initialize", { processId: null, capabilities: {} }));
      const tcp = require("net").connect(new URL(LSP).port, "127.0.0.1");
      tcp.write("Content-Length: " + initialize.length + "\\r\\n\\r\\n" + initialize);
      const webSocket = new WebSocket(REST.replace("http", "ws") + "/lsp");
      webSocket.onopen = () => webSocket.send(initialize);
      console.log(JSON.stringify(await Promise.all([
        post(REST + "/api/query", { file: ".env", language: "bash", query: "(program) @a" }),
        post(MCP, rpc("tools/call", { name: "outline", arguments: {} })),
        require("stream/consumers").text(tcp),
        new Promise((resolve) => (webSocket.onmessage = ({ data }) => resolve(data))),
        fetch(REST + "/api/health").then((response) => response.status),
      ])));`;
    const shared = folderWith({ "ask.mjs": script });
    fs.copyFileSync(process.execPath, join(shared, "bun"));
    fs.copyFileSync(binaryPath, join(shared, "loraxd"));
    // Only loraxd's own permissions are left to protect the token and the socket.
    const open = [shared, state, dirname(daemon.addresses.gRPC), process.env.LORAXD_TEST_FOLDER ?? shared];
    for (const folder of open) fs.chmodSync(folder, 0o755);
    const asOther = isRoot ? ["setpriv", `--reuid=${nobody}`, `--regid=${nobody}`, "--clear-groups"] : ["env"];
    const env = { PATH: process.env.PATH, ADDRESSES: JSON.stringify({ ...daemon.addresses, Page: "" }) };
    const run = (...command) =>
      spawnSync(asOther[0], [...asOther.slice(1), ...command], { cwd: shared, env, encoding: "utf8" }).stdout;

    const [rest, mcp, tcp, webSocket, health] = JSON.parse(run("./bun", "ask.mjs"));
    expect([rest.slice(0, 3), mcp.slice(0, 3), health]).toEqual(["401", "401", 200]);
    for (const answer of [rest, mcp, tcp, webSocket]) expect(answer).toMatch(/missing or wrong.*loraxd status --json/);
    const told = [run("cat", file), run("./loraxd", "status", "--json", `--socket=${daemon.addresses.gRPC}`)];
    expect(told.map((text) => text.includes(daemon.token))).toEqual([!isRoot, !isRoot]);
    const { body } = await daemon.post("query", { file: ".env", language: "bash", query: "(program) @a" });
    expect(body.queryResults[0].text).toContain("hunter2");
    fs.rmSync(shared, { recursive: true });
  });

  test.each(["127.0.0.1", "localhost"])(
    "mcp --url finds it for the user's own daemon at %s, past a proxy",
    async (host) => {
      const proxy = await stranger(0);
      const env = { HTTP_PROXY: proxy.url, http_proxy: proxy.url, NO_PROXY: "", no_proxy: "" };
      const own = await agent(daemon.addresses.REST.replace("127.0.0.1", host), daemon.addresses.gRPC, env);
      expect(await own.find()).toContain("def hunter2");
      expect(proxy.heard).toEqual([]);
      await own.close();
      proxy.close();
    },
  );

  test("mcp --url keeps it from a listener on another port", async () => {
    const other = await stranger(0);
    const misled = await agent(other.url, daemon.addresses.gRPC);
    expect(await misled.find()).toContain("is not loraxd's REST API");
    expect(other.heard).toEqual(["none"]);
    await misled.close();
    other.close();
  });
});

test("mcp --url keeps the token from a listener that takes the port after the daemon", async () => {
  const daemon = await startDaemon(root);
  const own = await agent(daemon.addresses.REST, daemon.addresses.gRPC);
  expect(await own.find()).toContain("def hunter2");
  await daemon.stop();
  const successor = await stranger(Number(new URL(daemon.addresses.REST).port));
  await own.find();
  expect(successor.heard).toEqual(["none"]);
  await own.close();
  successor.close();
});

test("daemons that start at once agree on the token", async () => {
  const env = { XDG_STATE_HOME: folderWith() };
  const daemons = await Promise.all([1, 2, 3].map(() => startDaemon(root, [], { env })));
  expect(new Set(daemons.map(({ token }) => token)).size).toBe(1);
  await Promise.all(daemons.map((daemon) => daemon.stop()));
});

const spoilers = [
  ["others may read", (file) => fs.chmodSync(file, 0o640), "could know the token"],
  [
    "lies in a folder that others may write to",
    (file) => fs.chmodSync(dirname(file), 0o777),
    "could replace the token",
  ],
  ["is empty", (file) => fs.writeFileSync(file, ""), "There is no token"],
  [
    "is a link",
    (file) => {
      fs.renameSync(file, `${file}-2`);
      fs.symlinkSync(`${file}-2`, file);
    },
    "could know the token",
  ],
  ...(isRoot ? [["is another user's", (file) => fs.chownSync(file, nobody, nobody), "could know the token"]] : []),
];

test.if(posix).each(spoilers)("a token file that %s is refused", async (_fault, spoil, message) => {
  const state = folderWith();
  const file = join(state, "loraxd", "token");
  fs.mkdirSync(dirname(file), { mode: 0o700 });
  fs.writeFileSync(file, "a".repeat(48), { mode: 0o600 });
  spoil(file);
  await expect(startDaemon(root, [], { env: { XDG_STATE_HOME: state } })).rejects.toThrow(message);
});

test("without a folder for the file, the token lasts for one run", async () => {
  const daemon = await startDaemon(root, [], { env: { XDG_STATE_HOME: join(root, "a.py") } });
  expect([(await daemon.post("languages", {}, {})).status, (await daemon.post("languages")).status]).toEqual([
    401, 200,
  ]);
  expect(daemon.printed.stderr).toContain("only for this run");
  await daemon.stop();
});

test("--no-token opens the ports, whatever the environment says", async () => {
  const daemon = await startDaemon(root, ["--no-token"], { env: { LORAXD_TOKEN: "sesame" } });
  expect([(await daemon.post("languages", {}, {})).status, statusOf(daemon).token]).toEqual([200, undefined]);
  await daemon.stop();
  await expect(startDaemon(root, ["--no-token", "--token=a"])).rejects.toThrow("cannot go with");
});

test.each([
  [0o644, false],
  [0o600, posix],
])("a log of mode %d gets the token: %p", async (mode, getsIt) => {
  const log = join(folderWith(), "log");
  const output = fs.openSync(log, "w");
  fs.fchmodSync(output, mode);
  const child = spawn(binaryPath, ["serve", ...privateFlags()], {
    cwd: root,
    env: privateEnv(),
    stdio: ["ignore", output],
  });
  await eventually(() => fs.readFileSync(log, "utf8").includes("Ready"), true);
  expect(fs.readFileSync(log, "utf8").includes("#token=")).toBe(getsIt);
  child.kill();
  await once(child, "close");
  fs.closeSync(output);
});
