import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { rawRequest, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath, runtimes } from "../support/server.ts";

describe.each(runtimes)("the playground's files, on %s", (_, command) => {
  let daemon: Awaited<ReturnType<typeof startDaemon>>;
  beforeAll(async () => {
    daemon = await startDaemon(folderWith({ "secret.c": "" }), ["--token=t"], { command });
  });
  afterAll(() => daemon.stop());
  const get = (path, headers) => rawRequest(`${daemon.addresses.REST}${path}`, { headers });

  test("need no token, and may load nothing from elsewhere", async () => {
    const { status, headers, text } = await get("/");
    expect([status, headers["content-type"]]).toEqual([200, "text/html; charset=utf-8"]);
    expect(text).toContain("<title>loraxd playground</title>");
    expect(headers["content-security-policy"]).toStartWith("default-src 'none'; script-src 'self';");
    expect((await get("/secret.c")).status).toBe(401);
    expect((await get("/", { Host: "other.example" })).status).toBe(403);
  });

  test("come compressed to a client that takes it, and not again while they are unchanged", async () => {
    const plain = await get("/playground.css", { "Accept-Encoding": "gzip;q=0" });
    const packed = await fetch(`${daemon.addresses.REST}/playground.css`, { headers: { "Accept-Encoding": "gzip" } });
    expect([plain.headers["content-encoding"], packed.headers.get("Content-Encoding")]).toEqual([undefined, "gzip"]);
    expect(await packed.text()).toBe(plain.text);
    expect((await get("/playground.css", { "If-None-Match": plain.headers.etag })).status).toBe(304);
    expect((await get("/playground.js", { "If-None-Match": plain.headers.etag })).status).toBe(200);
  });
});

test("Monaco and its font are among the licences", () => {
  const { stdout } = spawnSync(binaryPath, ["licenses"], { encoding: "utf8", maxBuffer: 2 ** 24 });
  expect(stdout).toMatch(/^monaco-editor [\d.]+\nLicence: MIT$/m);
  expect(stdout).toMatch(/^Codicons, .*\nLicence: CC-BY-4\.0$/m);
});
