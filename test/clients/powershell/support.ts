import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../../scripts/build/root.ts";
import { condaTool } from "../../../scripts/build/tools.ts";
import { folderWith } from "../../support/folder.ts";
import { binaryPath, casesFolder } from "../../support/server.ts";

/** LORAXD_TEST_SHELL=powershell runs these tests under Windows PowerShell. */
export const shell = process.env.LORAXD_TEST_SHELL ?? condaTool("pwsh", "powershell");
export const moduleFolder = fromRoot("src", "clients", "powershell", "LoraxStream");
export const onWindows = process.platform === "win32";
export const mainC = readFileSync(join(casesFolder, "main.c"), "utf8");

/** A PowerShell string literal. */
export const quote = (text) => `'${text.replace(/['‘’]/g, "$&$&")}'`;

const prelude = `
$ErrorActionPreference = 'Stop'
Set-StrictMode -Version Latest
[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
$mock = ${quote(fromRoot("test", "clients", "powershell", "mock-server.js"))}
function Get-ServerId($SessionId = 'default') {
    & (Get-Module LoraxStream) { $Sessions[$args[0]].Connections.Server.Process.Id } $SessionId
}
function Test-Running($Id) { [bool] (Get-Process -Id $Id -ErrorAction Ignore) }
function Wait-Until([scriptblock] $Condition) { while (-not (& $Condition)) { Start-Sleep -Milliseconds 20 } }
`;

export function startShell(script, { cwd, env = {}, through = [] }) {
  const file = join(folderWith({ "test.ps1": `\ufeff${script}` }), "test.ps1");
  const [program, ...args] = [...through, shell, "-NoProfile", "-NonInteractive", "-ExecutionPolicy", "Bypass"];
  const quiet = { NO_COLOR: "1", POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
  // This gives it a console, without which it does nothing under Wine.
  const options = { cwd, env: { ...process.env, ...quiet, ...env }, windowsHide: true };
  return spawn(program, [...args, "-File", file], options);
}

/** What a script prints. It must succeed, and leave stderr empty. */
export async function outputOf(script, options) {
  const child = startShell(script, options);
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => new Response(stream).text());
  child.stdin.end();
  const [status] = await once(child, "exit");
  if (status !== 0 || (await stderr)) throw new Error(`Exit ${status}\n${await stdout}\n${await stderr}`);
  return stdout;
}

/** Runs a script with the module, in a new folder with these files or else in `folder`, and gives the list of what it outputs. */
export async function run(script, files = {}, { module = moduleFolder, env, folder } = {}) {
  const cwd = folder ?? folderWith({ "main.c": mainC, ...files });
  const text = `${prelude}
Import-Module ${quote(module)}
$output = @(& {
${script}
})
'RESULT ' + (ConvertTo-Json -InputObject $output -Depth 10 -Compress)`;
  const printed = await outputOf(text, { cwd, env: { LORAXD_PATH: binaryPath, ...env } });
  return JSON.parse(/^RESULT (.*)/m.exec(printed)[1]);
}

/** `count` C files, f000.c and on, that each define a function of the file's name. */
export function numberedFiles(count, folder = "") {
  const names = Array.from({ length: count }, (_, index) => `f${String(index).padStart(3, "0")}`);
  return { names, files: Object.fromEntries(names.map((name) => [`${folder}${name}.c`, `int ${name}(void) {}\n`])) };
}
