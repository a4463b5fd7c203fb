// The typed stdio client and the in-process core.
import { expect, test } from "bun:test";
import { join } from "node:path";
import { Core, LoraxError, StdioClient } from "../src/index.ts";
import { folderWith } from "./support/folder.ts";
import { binaryPath, casesFolder } from "./support/server.ts";

const start = (cwd = casesFolder) => new StdioClient({ executable: binaryPath, cwd });
const codeOf = (promise) => promise.catch((error) => error instanceof LoraxError && error.code);
const slowSource = "int f(int a) { return a + 1; }\n".repeat(300_000);

test("overlapping requests each get their own result or error, and close waits for them", async () => {
  const client = start();
  const answers = [
    client.request("parse", { file: "main.c" }).then(({ segmentCount }) => segmentCount),
    codeOf(client.request("parse", { file: "nowhere.c" })),
    codeOf(client.request("parse", { source: "x".repeat(2 ** 21), language: "c" })),
    client
      .request("parse", { source: "def naïve(): pass", language: "python" })
      .then(({ segments }) => segments[0].name),
    client.ping().then(({ status }) => status),
  ];
  await client.close();
  expect(await Promise.all(answers)).toEqual([2, "FileNotFound", "MessageTooLarge", "naïve", "pong"]);
  expect(await codeOf(client.ping())).toBe("InvalidRequest");
});

test("an abort cancels the server's work too", async () => {
  const client = start(folderWith({ "slow.c": slowSource }));
  const stop = new AbortController();
  const slow = codeOf(client.request("check", { file: "slow.c" }, { signal: stop.signal }));
  stop.abort();
  expect(await slow).toBe("Cancelled");
  expect(await client.ping()).toMatchObject({ filesProcessed: 0, errors: 1 });
  await client.close();
});

test("a streamed scan hands over each file, and stops if the listener throws", async () => {
  const client = start(folderWith({ "a.c": "", "b.py": "" }));
  const seen = [];
  await client.request("scan", { paths: ["."], stream: true }, { onPartial: ({ file }) => seen.push(file) });
  expect(seen).toEqual(["a.c", "b.py"]);
  const onPartial = () => {
    throw new Error("enough");
  };
  await expect(client.request("scan", { paths: ["."], stream: true }, { onPartial })).rejects.toThrow("enough");
  expect((await client.ping()).status).toBe("pong");
  await client.close();
});

test.each([
  [{ executable: "no-such-loraxd" }, /no-such-loraxd/],
  [{ executable: binaryPath, args: ["--nonsense"] }, /exit code 2.*--nonsense/s],
  [{ executable: binaryPath, args: ["--help"] }, /does not speak the protocol/],
])("a server that does not serve is an error that says why: %j", async (options, message) => {
  const client = new StdioClient(options);
  await expect(client.ping()).rejects.toThrow(message);
  await client.close();
});

test("the core gives what the server gives", async () => {
  const [core, client] = [await Core.load(), start()];
  const request = { file: join(casesFolder, "main.c"), query: "(identifier) @i", context: { includeContent: false } };
  for (const command of ["parse", "query", "tree", "check"]) {
    const { parseTime: _, ...expected } = await client.request(command, request);
    expect(core[command](request)).toMatchObject(expected);
  }
  await client.close();
  expect(() => core.query({ ...request, query: "(nonsense) @n" })).toThrow(LoraxError);
  expect(() => core.check({ source: slowSource, language: "c", timeoutMs: 1 })).toThrow(/time/i);
});
