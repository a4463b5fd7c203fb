// Finding, starting and ending the server.
import { expect, test } from "bun:test";
import { chmodSync, copyFileSync, cpSync, mkdirSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { folderWith } from "../support/folder.ts";
import { binaryPath } from "../support/server.ts";
import { moduleFolder, onWindows, outputOf, quote, run, startShell } from "./powershell/support.ts";

async function ended(pid) {
  try {
    while (process.kill(pid, 0)) await Bun.sleep(20);
  } catch (error) {
    return error.code === "ESRCH";
  }
}

test("sessions run side by side, and each must be started once", async () => {
  const output = await run(`
    Start-LoraxStreamParser -SessionId one -TimeoutSeconds 60
    Start-LoraxStreamParser -SessionId two -TimeoutSeconds 60 -ParserScript $env:LORAXD_PATH
    Start-LoraxStreamParser -SessionId one -WarningVariable warnings -WarningAction SilentlyContinue
    "$warnings"
    $null = 'main.c', 'main.c' | Invoke-LoraxStreamQuery -SessionId one | ForEach-Object result |
      Invoke-LoraxStreamQuery -SessionId two
    $null = Invoke-LoraxStreamQuery -SessionId two -File main.c
    $ids = (Get-ServerId one), (Get-ServerId two)
    , ('one', 'two' | Stop-LoraxStreamParser).ParserStats.filesProcessed
    @($ids.Where({ Test-Running $_ })).Count
    try { Invoke-LoraxStreamQuery -SessionId one -File main.c } catch { $_.FullyQualifiedErrorId }
    Stop-LoraxStreamParser -SessionId one -WarningVariable warnings -WarningAction SilentlyContinue
    "$warnings"`);
  expect(output).toEqual([
    "one",
    "two",
    "one",
    "Parser session 'one' is already running.",
    [2, 3],
    0,
    "SessionNotFound,Invoke-LoraxStreamQuery",
    "Parser session 'one' not found.",
  ]);
});

test("a server that does not start is an error that says why, and leaves no process", async () => {
  const output = await run(`
    function Start-Mock($Fault, $Seconds) {
        $env:MOCK_FAULT = $Fault
        try { Start-LoraxStreamParser -ParserScript $mock -TimeoutSeconds $Seconds } catch { "$_" }
    }
    try { Start-LoraxStreamParser -ParserScript nowhere.js } catch { "$_" }
    Start-Mock 'no start' 60
    $env:MOCK_LOG = Join-Path $PWD log
    Start-Mock 'silent' 5
    Test-Running (Get-Content log).Split(' ')[1]
    Start-Mock 'first line' 60`);
  expect(output).toEqual([
    "Parser script not found: nowhere.js",
    expect.stringMatching(/ended before it answered: exit code 1.*the mock refuses to start/s),
    expect.stringContaining("did not answer a ping within 5 seconds"),
    false,
    "default",
  ]);
});

test("a server that does not exit is killed, and the other commands do not need it to be loraxd", async () => {
  const output = await run(`
    $env:MOCK_FAULT = 'no exit'
    $null = Start-LoraxStreamParser -ParserScript $mock -TimeoutSeconds 60
    , (Get-LoraxSegment -Recurse).Name
    $ids = (Get-ServerId), (Get-ServerId 'default (loraxd)')
    (Stop-LoraxStreamParser -TimeoutSeconds 1 -WarningVariable warnings -WarningAction SilentlyContinue).SessionId
    "$warnings"
    @($ids.Where({ Test-Running $_ })).Count`);
  expect(output).toEqual([["add", "main"], "default", expect.stringContaining("was killed"), 0]);
});

test("Remove-Module and leaving the shell leave no process, not even a stubborn one", async () => {
  const [removed, left] = await run(`
    $env:MOCK_FAULT = 'no exit'
    $null = Start-LoraxStreamParser -ParserScript $mock -TimeoutSeconds 60
    $id = Get-ServerId
    Remove-Module LoraxStream
    Test-Running $id
    Import-Module ${quote(moduleFolder)}
    $null = Start-LoraxStreamParser -ParserScript $mock -TimeoutSeconds 60
    Get-ServerId`);
  expect(removed).toBe(false);
  expect(await ended(left)).toBe(true);
});

test("loraxd outlasts a terminal's Ctrl+C, and ends when the shell is killed", async () => {
  const script = `
    Import-Module ${quote(moduleFolder)}
    $null = Start-LoraxStreamParser -TimeoutSeconds 60
    & (Get-Module LoraxStream) { $Sessions['default'].Connections[0].Server.Process.Id }
    $null = [Console]::In.ReadLine()
    $null = Invoke-LoraxStreamQuery -Command ping
    & (Get-Module LoraxStream) { $Sessions['default'].Connections[0].Server.Process.Id }
    Start-Sleep -Seconds 600`;
  const shell = startShell(script, { env: { LORAXD_PATH: binaryPath } });
  const lines = createInterface({ input: shell.stdout })[Symbol.asyncIterator]();
  const nextId = async () => Number((await lines.next()).value);
  const pid = await nextId();
  // On Windows the server has a console of its own.
  if (!onWindows) process.kill(pid, "SIGINT");
  shell.stdin.write("\n");
  const after = await nextId();
  shell.kill("SIGKILL");
  expect(after).toBe(pid);
  expect(await ended(pid)).toBe(true);
});

test("the binary is found beside the module, in bin, by LORAXD_PATH, then on PATH; a lost run bit is repaired", async () => {
  const module = join(folderWith(), "my [modules] é", "LoraxStream");
  cpSync(moduleFolder, module, { recursive: true });
  const name = basename(binaryPath);
  const platform = `${{ win32: "windows", darwin: "macos" }[process.platform] ?? "linux"}-${process.arch}`;
  const [beside, inBin, named] = [module, join(module, "bin", platform), folderWith()].map((at) => join(at, name));
  mkdirSync(dirname(inBin), { recursive: true });
  copyFileSync(binaryPath, beside);
  chmodSync(beside, 0o644);
  const script = `
    Import-Module ${quote(join(module, "LoraxStream.psd1"))}
    function Show-Start {
        try { Start-LoraxStreamParser -TimeoutSeconds 60 -Verbose 4>&1 | Select-Object -First 1 | ForEach-Object Message }
        catch { "$_" }
        $null = Stop-LoraxStreamParser -WarningAction SilentlyContinue
    }
    Show-Start
    [IO.File]::Move(${quote(beside)}, ${quote(inBin)})
    Show-Start
    [IO.File]::Move(${quote(inBin)}, ${quote(named)})
    Show-Start
    $env:LORAXD_PATH = 'missing'
    Show-Start
    $env:LORAXD_PATH = ''
    Show-Start
    $env:PATH = ''
    Show-Start`;
  const env = { LORAXD_PATH: named, PATH: dirname(binaryPath) + delimiter + process.env.PATH };
  const lines = (await outputOf(`[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)${script}`, { env }))
    .trim()
    .split(/\r?\n/);
  const expected = [beside, inBin, named, "missing, which does not exist", binaryPath, `Cannot find ${name}`];
  expect(lines).toEqual(expected.map((part) => expect.stringContaining(part)));
});
