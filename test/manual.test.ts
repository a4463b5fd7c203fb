// The exchanges and commands that the manual shows, run against the executable.
import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fromRoot } from "../scripts/build/root.ts";
import { examplesIn } from "./support/examples.ts";
import { posix } from "./support/platform.ts";
import { binaryPath, startServer } from "./support/server.ts";

const withoutTime = (line) => line.replace(/"parseTime":[\d.]+/, "");

test.each(["../README.md", "protocol.md"])("the exchange in %s is what the executable answers", async (page) => {
  const lines = examplesIn(page, "jsonl").flatMap((example) => example.trimEnd().split("\n"));
  expect(lines).not.toBeEmpty();
  const server = startServer();
  for (let index = 0; index < lines.length; index += 2) {
    server.write(`${lines[index]}\n`);
    expect(withoutTime(await server.readLine())).toBe(withoutTime(lines[index + 1]));
  }
  await server.finish();
});

test.if(posix).each(examplesIn("command-line.md", "sh")[0].trimEnd().split("\n"))("%s succeeds", (command) => {
  const env = { PATH: `${dirname(binaryPath)}${delimiter}${process.env.PATH}` };
  const { status, stderr } = spawnSync("sh", ["-c", command], { cwd: fromRoot(), env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
});
