// The clients start their server with the engine settings, unless the user has set one.
import { expect, test } from "bun:test";
import { jitSettings } from "../../src/host/jit-settings.ts";
import { StdioClient } from "../../src/index.ts";
import { linux, posix } from "../support/platform.ts";
import { run } from "./powershell/support.ts";

const linesOf = (settings) => Object.entries(settings).map(([name, value]) => `${name}=${value}`);
const settingsIn = (lines) => lines.filter((line) => line.startsWith("BUN_JSC_")).sort();

test.if(linux)("the PowerShell module, which leaves the session's environment as it was", async () => {
  const own = { BUN_JSC_thresholdForOMGOptimizeAfterWarmUp: "7" };
  const [server, session] = await run(
    `$null = Start-LoraxStreamParser
     , [IO.File]::ReadAllText("/proc/$(Get-ServerId)/environ").Split([char] 0)
     , @(Get-ChildItem Env: | ForEach-Object { "$($_.Name)=$($_.Value)" })`,
    {},
    { env: own },
  );
  expect(settingsIn(server)).toEqual(linesOf({ ...jitSettings, ...own }).sort());
  expect(settingsIn(session)).toEqual(linesOf(own));
});

test.if(posix)("the TypeScript client", async () => {
  const client = new StdioClient({ executable: "sh", args: ["-c", "env | grep BUN_JSC_ >&2"] });
  const { message } = await client.ping().catch((error) => error);
  for (const line of linesOf(jitSettings)) expect(message).toContain(line);
});
