import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { privateEnv, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath } from "../support/server.ts";

const change = { pattern: "f($A)", rewrite: "g($A)" };

test("the daemon's port gives the diff, and never writes", async () => {
  const root = folderWith({ "a.py": "f(1)\n" });
  const daemon = await startDaemon(root);
  const [shown, refused] = [
    await daemon.post("search", change),
    await daemon.post("search", { ...change, write: true }),
  ];
  await daemon.stop();
  expect(shown.body.diff).toBe("--- a/a.py\n+++ b/a.py\n@@ -1,1 +1,1 @@\n-f(1)\n+g(1)\n");
  expect([refused.status, refused.body.error.code]).toEqual([403, "AccessDenied"]);
  expect(readFileSync(join(root, "a.py"), "utf8")).toBe("f(1)\n");
});

test.each([
  [[], "Unknown argument: write", "f(1)\n"],
  [["--allow-write"], "Wrote: a.py", "g(1)\n"],
])("loraxd mcp %j answers a write with %j", async (flags, answer, content) => {
  const cwd = folderWith({ "a.py": "f(1)\n" });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: binaryPath, args: ["mcp", ...flags], cwd, env: privateEnv() }),
  );
  const call = async (fields) => (await client.callTool({ name: "search", arguments: fields })).content[0].text;
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === "search").annotations.readOnlyHint).toBe(flags.length === 0);
  expect(await call(change)).toBe("a.py:1:1: f(1) -> g(1)");
  expect(await call({ ...change, write: true })).toContain(answer);
  await client.close();
  expect(readFileSync(join(cwd, "a.py"), "utf8")).toBe(content);
});
