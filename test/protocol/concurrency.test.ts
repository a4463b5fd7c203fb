import { describe, expect, test } from "bun:test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folder.ts";
import { casesFolder, runtimes, startServer } from "../support/server.ts";

/** Each way to choose four of 400 siblings is a match: this never ends by itself. */
const runaway = {
  command: "query",
  language: "python",
  source: `[${"a,".repeat(400)}]`,
  query: "(list (_) @a (_) @b (_) @c (_) @d)",
  timeoutMs: 600_000,
};
const small = { command: "parse", file: "main.c" };

describe.each(runtimes)("requests in flight on %s", (_name, command) => {
  test("responses and counters come in request order", async () => {
    const server = startServer(command, ["--threads", "3"]);
    const sizes = Array.from({ length: 300 }, (_, id) => (id % 50 === 0 ? 3000 : 1 + (id % 7)));
    server.send(
      ...sizes.map((size, id) => ({ command: "parse", id, file: "a.c", source: "int f() {}\n".repeat(size) })),
    );
    server.send({ command: "ping" });
    const responses = await server.finish();
    expect(responses.pop().filesProcessed).toBe(300);
    expect(responses.map(({ id, result, stats }) => [id, result.segmentCount, stats.filesProcessed])).toEqual(
      sizes.map((size, id) => [id, size, id + 1]),
    );
  });

  test("timeoutMs stops the work, and the only worker serves the next request", async () => {
    const server = startServer(command, ["--threads", "1"]);
    server.send({ ...runaway, timeoutMs: 300 }, small);
    expect(await server.finish()).toMatchObject([{ error: { type: "QueryError", code: "Timeout" } }, { status: "ok" }]);
  });

  test("cancel stops its target and no other request", async () => {
    const server = startServer(command, ["--threads", "1"]);
    server.send(small, { ...runaway, id: "slow" }, { ...small, id: "quick" });
    await server.read();
    server.send({ command: "cancel", target: "slow" }, { command: "cancel", target: "nobody" });
    expect(await server.finish()).toMatchObject([
      { id: "slow", error: { code: "Cancelled" } },
      { id: "quick", status: "ok" },
      { status: "ok", result: { cancelled: 1 } },
      { status: "ok", result: { cancelled: 0 } },
    ]);
  });

  test("cancel without a target stops a long queue, and shutdown then comes", async () => {
    const server = startServer(command, ["--threads", "2"]);
    server.send(small, ...Array(500).fill(runaway));
    await server.read();
    server.send({ command: "cancel" }, small, { command: "shutdown" });
    const outcomes = (await server.finish()).map(({ status, error }) => error?.code ?? status);
    expect(outcomes).toEqual([...Array(500).fill("Cancelled"), "ok", "ok", "shutdown"]);
  });

  test("a closed stdout ends the process quietly", async () => {
    const child = spawn(command[0], command.slice(1), { cwd: casesFolder });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    child.stdin.on("error", () => {});
    child.stdout.destroy();
    const asking = setInterval(() => child.stdin.write(`${JSON.stringify(small)}\n`), 50);
    const [code] = await once(child, "close");
    clearInterval(asking);
    expect([code, stderr]).toEqual([0, ""]);
  });

  test("a log is written only where it is asked for", async () => {
    const file = join(folderWith(), "loraxd.log");
    const toFile = startServer(command, ["--log-file", file]);
    const toStderr = startServer(command, ["--log-level", "warn"]);
    for (const server of [toFile, toStderr]) {
      server.send({ command: "parse", file: "gone.c" });
      await server.finish();
    }
    expect(toFile.stderr).toBe("");
    expect(readFileSync(file, "utf8")).toContain("File not found: gone.c");
    expect(JSON.parse(toStderr.stderr)).toMatchObject({ level: "warn", code: "FileNotFound" });
  });
});
