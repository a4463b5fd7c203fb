// Timeouts, interruptions and deaths, with a mock where the order of events must be certain.
import { describe, expect, test } from "bun:test";
import { moduleFolder, numberedFiles, quote, run } from "./powershell/support.ts";

const startMock = `
  $env:MOCK_LOG = Join-Path $PWD log
  $null = Start-LoraxStreamParser -ParserScript $mock -TimeoutSeconds 60`;

test("several requests are in flight at once", async () => {
  const output = await run(`${startMock}
    , ('needs-company', 'b', 'c', 'd', 'e' | Invoke-LoraxStreamQuery).result.name`);
  expect(output).toEqual([["needs-company", "b", "c", "d", "e"]]);
});

test("full pipes, a chatty stderr and stray lines cause no deadlock", async () => {
  const output = await run(`${startMock}
    @(1..80 | ForEach-Object { "big$_" } | Invoke-LoraxStreamQuery -Query ('x' * 100000)).Count
    , ('noisy', 'b' | Invoke-LoraxStreamQuery).result.name`);
  expect(output).toEqual([80, ["noisy", "b"]]);
});

test("an answer that is not JSON fails alone", async () => {
  const responses = await run(`${startMock}
    Invoke-LoraxStreamQuery -File needs-company, garbled, c, d, e`);
  const outcomes = responses.map(({ result, error }) => result?.name ?? error.code);
  expect(outcomes).toEqual(["needs-company", "InvalidJson", "c", "d", "e"]);
});

describe.each([
  ["a server that can cancel", { MOCK_CANCELS: "1" }, 1],
  ["a server with only the four original commands", {}, 0],
])("%s", (_, env, cancels) => {
  const counts = `
    @(Select-String -Path log -Pattern '^cancel').Count
    @(Select-String -Path log -Pattern '^pid').Count`;
  // Abandoned work is cancelled if the server can do that, and otherwise the server is replaced.
  const expectedCounts = [cancels, 2 - cancels];

  test("after a timeout, the rest of the pipeline gets its own answers", async () => {
    const output = await run(
      `${startMock}
       $responses = 'a', 'hang', 'b' | Invoke-LoraxStreamQuery -TimeoutSeconds 4 -ErrorAction SilentlyContinue
       $responses[0].result.name, $responses[1].error.code, $responses[2].result.name
       ${counts}`,
      {},
      { env },
    );
    expect(output).toEqual(["a", "Timeout", "b", ...expectedCounts]);
  });

  test("a late answer never reaches the next call", async () => {
    const output = await run(
      `${startMock}
       (Invoke-LoraxStreamQuery -File late -TimeoutSeconds 0.2 -ErrorAction SilentlyContinue).error.code
       Start-Sleep -Seconds 2
       (Invoke-LoraxStreamQuery -File next).result.name`,
      {},
      { env },
    );
    expect(output).toEqual(["Timeout", "next"]);
  });

  test.each([
    ["an early stop", "$null = Invoke-LoraxStreamQuery -File needs-company, hang, c, d, e | Select-Object -First 1"],
    ["a failure upstream", "try { & { 'hang'; throw 'upstream' } | Invoke-LoraxStreamQuery } catch {}"],
  ])("after %s, the next call does not wait for abandoned work", async (_, script) => {
    const output = await run(
      `${startMock}\n${script}\n(Invoke-LoraxStreamQuery -File next).result.name${counts}`,
      {},
      { env },
    );
    expect(output).toEqual(["next", ...expectedCounts]);
  });

  test("Ctrl+C ends a wait, and the next call gets its own answer", async () => {
    const output = await run(
      `$env:MOCK_LOG = Join-Path $PWD log
       $shell = [powershell]::Create()
       $null = $shell.AddScript({
           Import-Module $args[0]
           Start-LoraxStreamParser -ParserScript $args[1] -TimeoutSeconds 60
           Invoke-LoraxStreamQuery -File hang -TimeoutSeconds 600
       }).AddArgument(${quote(moduleFolder)}).AddArgument($mock).BeginInvoke()
       Wait-Until { (Test-Path log) -and (Select-String -Path log -Pattern hang) }
       $shell.Stop()
       $shell.Commands.Clear()
       "$($shell.AddScript('(Invoke-LoraxStreamQuery -File next).result.name').Invoke())"
       $shell.Dispose()
       ${counts}`,
      {},
      { env },
    );
    expect(output).toEqual(["next", ...expectedCounts]);
  });
});

test("a process that died is restarted with a warning, between calls or within one", async () => {
  const { names, files } = numberedFiles(320, "many/");
  const output = await run(
    `$null = Start-LoraxStreamParser -TimeoutSeconds 60
     function Stop-Server { $id = Get-ServerId; Stop-Process -Id $id -Force; Wait-Until { -not (Test-Running $id) } }
     Stop-Server
     (Invoke-LoraxStreamQuery -File main.c -WarningVariable warnings -WarningAction SilentlyContinue).status
     "$warnings"
     , @(Get-ChildItem many | Sort-Object Name | Get-LoraxSegment -WarningVariable warnings -WarningAction SilentlyContinue |
         ForEach-Object { if ($_.Name -eq 'f005') { Stop-Server }; $_.Name })
     $warnings.Count
     , @(Get-LoraxSegment large -Recurse -WarningVariable warnings -WarningAction SilentlyContinue |
         ForEach-Object { if ($_.Name -eq 'f005') { Stop-Server }; $_.Name })
     $warnings.Count`,
    {
      ...files,
      // More than the pipes hold, so that the scan cannot have ended.
      ...Object.fromEntries(names.map((name) => [`large/${name}.c`, `int ${name}() {/*${"x".repeat(20_000)}*/}`])),
    },
  );
  expect(output).toEqual(["ok", expect.stringContaining("died and was restarted"), names, 1, names, 1]);
});

test("a file that kills the server every time fails alone", async () => {
  const [a, crash, b] = await run(`${startMock}
    'a', 'crash', 'b' | Invoke-LoraxStreamQuery -WarningAction SilentlyContinue`);
  expect([a.result.name, b.result.name]).toEqual(["a", "b"]);
  expect(crash.error).toMatchObject({ type: "ParseError", message: expect.stringContaining("exit code 7") });
});
