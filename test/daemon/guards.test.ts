import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { eventually, privateEnv, privateFlags, rawRequest, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { hasLinks } from "../support/platform.ts";
import { binaryPath } from "../support/server.ts";

const top = folderWith({
  "root/a.c": "int inside(void) {}",
  "root-2/secret.c": "int secret(void) {}",
  "second/b.c": "int second(void) {}",
});
const root = join(top, "root");
if (hasLinks) {
  symlinkSync(join(top, "root-2"), join(root, "out"));
  symlinkSync(join(top, "root-2/secret.c"), join(root, "there.c"));
  symlinkSync(join(top, "root-2/none.c"), join(root, "gone.c"));
  symlinkSync("a.c", join(root, "alias.c"));
}

const ide = "https://ide.example";
let daemon = null;
beforeAll(async () => {
  daemon = await startDaemon(top, ["--root=root", "--root=second", `--allow-origin=${ide}/`]);
});
afterAll(() => daemon.stop());

describe("roots", () => {
  test("paths start at the first, and a search covers all", async () => {
    for (const file of ["a.c", ...(hasLinks ? ["alias.c"] : []), "../root/a.c", join(root, "a.c"), "../second/b.c"]) {
      expect((await daemon.post("parse", { file })).status).toBe(200);
    }
    const { symbols } = (await daemon.post("symbols", { name: "" })).body;
    expect(symbols.map(({ file }) => file).sort()).toEqual([join(top, "second/b.c"), "a.c"].sort());
  });

  test.each([
    ["../root-2/secret.c", "../root-2/none.c"],
    [join(top, "root-2/secret.c"), join(top, "none/none.c")],
    ...(hasLinks
      ? [
          ["out/secret.c", "out/none.c"],
          ["there.c", "gone.c"],
        ]
      : []),
    ["..", "../none"],
  ])("%s is refused just as %s, which does not exist", async (real, missing) => {
    for (const name of ["parse", "query", "tree", "check", "scan", "execute", "symbols", "documents"]) {
      const ask = async (path) => {
        const answer = await daemon.post(name, { file: path, paths: [path], query: "(_) @n", name: "" });
        expect(answer).toMatchObject({ status: 403, body: { error: { code: "AccessDenied" } } });
        return JSON.stringify(answer).replaceAll(JSON.stringify(path).slice(1, -1), "");
      };
      expect(await ask(real)).toBe(await ask(missing));
    }
  });

  test.if(hasLinks)("a scan follows no link out", async () => {
    expect((await daemon.post("scan", { paths: [root] })).body.files.map(({ file }) => file)).toEqual([
      join(root, "a.c"),
    ]);
  });
});

describe.each([
  ["REST", "/api/languages"],
  ["MCP", "/mcp"],
])("the %s port", (name, path) => {
  const url = () => new URL(path, daemon.addresses[name]);
  const post = (headers, body = '{"jsonrpc":"2.0","id":1,"method":"ping"}') =>
    rawRequest(url(), {
      method: "POST",
      body,
      headers: {
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
        ...daemon.authorization,
        ...headers,
      },
    });

  test.each([
    { Host: "other.example" },
    { Host: "localhost.other.example" },
    { Host: "127.0.0.1.other.example" },
    { Origin: "https://other.example" },
    { Origin: `${ide}.other.example` },
    { Origin: "http://localhost:1" },
    { Origin: "null" },
  ])("refuses %j", async (headers) => {
    const { status, text, headers: sent } = await post(headers);
    expect([status, JSON.parse(text).error.code]).toEqual([403, "AccessDenied"]);
    expect(sent["access-control-allow-origin"]).toBeUndefined();
  });

  test("serves its own pages, and an allowed origin with its preflight", async () => {
    expect((await post({ Host: `localhost:${url().port}`, Origin: `http://localhost:${url().port}` })).status).toBe(
      200,
    );
    expect(await post({ Origin: ide })).toMatchObject({ status: 200, headers: { "access-control-allow-origin": ide } });
    const headers = {
      Origin: ide,
      "Access-Control-Request-Method": "POST",
      "Access-Control-Request-Headers": "authorization,content-type",
      "Access-Control-Request-Private-Network": "true",
    };
    expect(await rawRequest(url(), { method: "OPTIONS", headers })).toMatchObject({
      status: 204,
      headers: {
        "access-control-allow-origin": ide,
        "access-control-allow-headers": "authorization,content-type",
        "access-control-allow-private-network": "true",
      },
    });
  });

  test.each([{}, { "Transfer-Encoding": "chunked" }])("refuses a large body sent with %j", async (headers) => {
    const { status, text } = await post(headers, JSON.stringify({ source: "x".repeat(3_000_000) }));
    expect([status, JSON.parse(text).error.code]).toEqual([413, "MessageTooLarge"]);
    expect((await post({})).status).toBe(200);
  });
});

test("a full queue gives 503 while health answers, and empties when its clients leave", async () => {
  const small = await startDaemon(root, ["--max-requests=1", "--no-token"]);
  const { hostname, port } = new URL(small.addresses.REST);
  const unfinished = connect(Number(port), hostname);
  const languages = async () => (await small.post("languages")).status;
  await new Promise((resolve) =>
    unfinished.write("POST /api/parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", resolve),
  );
  await fetch(`${small.addresses.REST}/api/health`);
  await eventually(languages, 503);
  expect((await fetch(`${small.addresses.REST}/api/health`)).status).toBe(200);
  unfinished.destroy();
  await eventually(languages, 200);
  await small.stop();
});

test("with a token, each request needs it", async () => {
  const locked = await startDaemon(root, [], { env: { LORAXD_TOKEN: "sesame" } });
  const statusWith = async (headers) => (await locked.post("languages", {}, headers)).status;
  expect(await statusWith({})).toBe(401);
  expect(await statusWith({ Authorization: "Bearer sesam" })).toBe(401);
  expect(await statusWith({ Authorization: "Bearer sesame" })).toBe(200);
  expect((await fetch(locked.addresses.MCP, { method: "POST" })).status).toBe(401);
  await locked.stop();
});

test("another loopback address may go without a token", async () => {
  const other = await startDaemon(root, ["--host=127.0.0.2", "--no-token"]);
  expect(other.addresses.REST).toStartWith("http://127.0.0.2:");
  expect((await rawRequest(`${other.addresses.REST}/api/languages`, { method: "POST" })).status).toBe(200);
  await other.stop();
});

describe("start-up refuses", () => {
  const refusal = (...args) => {
    const options = { cwd: root, encoding: "utf8", env: privateEnv(), timeout: 60_000 };
    const { status, stderr } = spawnSync(binaryPath, ["serve", ...privateFlags(...args)], options);
    expect(status).toBe(2);
    return stderr;
  };

  test("another address without a token", () =>
    expect(refusal("--host=192.0.2.1", "--no-token")).toContain("needs a token"));
  test("a root that is missing", () => expect(refusal("--root=none")).toContain("Folder not found: none"));
  test("every origin at once", () => expect(refusal("--allow-origin=*")).toContain("needs one origin"));

  test.each([
    ["REST", "--port"],
    ["MCP", "--mcp-port"],
  ])("a %s port in use, and names %s", (name, flag) => {
    const { port } = new URL(daemon.addresses[name]);
    expect(refusal(`${flag}=${port}`)).toContain(`Port ${port} is in use: change it with ${flag}`);
  });
});
