// Invoke-LoraxStreamQuery, on the real binary.
import { expect, test } from "bun:test";
import { numberedFiles, onWindows, quote, run } from "./powershell/support.ts";

test("parse, query and ping give the protocol's responses, errors included", async () => {
  const [parsed, queried, pong, filtered, missing, nameless, summary] = await run(`
    Invoke-LoraxStreamQuery -File 'main.c'
    Invoke-LoraxStreamQuery -FilePath main.c -Query '(function_definition name: (identifier) @func)'
    Invoke-LoraxStreamQuery -Command ping
    Invoke-LoraxStreamQuery -Path main.c -Command PARSE -Context @{ Filters = @{ FunctionName = 'add' } }
    Invoke-LoraxStreamQuery -FullName nowhere.c
    Invoke-LoraxStreamQuery
    Stop-LoraxStreamParser`);
  expect(Object.keys(parsed)).toEqual(["status", "result", "stats"]);
  expect(parsed.result.segments).toMatchObject([
    { type: "function", name: "add", startLine: 3, endLine: 5 },
    { type: "function", name: "main", startLine: 7, endLine: 11 },
  ]);
  expect(queried.result.queryResults).toMatchObject([
    { text: "add", startPosition: { row: 2, column: 4 } },
    { text: "main", startPosition: { row: 6, column: 4 } },
  ]);
  expect(pong).toMatchObject({ status: "pong", filesProcessed: 2, queries: 1 });
  expect(filtered.result.segments).toMatchObject([{ name: "add" }]);
  expect(missing).toMatchObject({ status: "error", error: { type: "ParseError", code: "FileNotFound" } });
  expect(nameless.error.message).toBe("Missing required parameter: file");
  expect(Object.keys(summary)).toEqual(["SessionId", "DurationSeconds", "FilesProcessed", "Errors", "ParserStats"]);
  expect(summary).toMatchObject({ SessionId: "default", FilesProcessed: 3, Errors: 2 });
  expect(summary.ParserStats).toMatchObject({ filesProcessed: 3, queries: 1, errors: 2 });
});

test("a pipeline of many files is answered in order, however its items name them", async () => {
  const { names, files } = numberedFiles(300, "many/");
  const output = await run(
    `$items = @(Get-ChildItem many | Sort-Object Name) + 'many/f000.c' +
       [pscustomobject]@{ Path = 'many/f001.c' }, [pscustomobject]@{ File = 'many/f002.c' }
     $items | Invoke-LoraxStreamQuery | ForEach-Object { $_.result.segments[0].name }`,
    files,
  );
  expect(output).toEqual([...names, "f000", "f001", "f002"]);
});

test("awkward names work, and relative paths follow Set-Location and PowerShell's drives", async () => {
  const names = ["a[1].c", "two words.c", "it's.c", "naïve 日本語 🌳.c", "$x`y.c", "-dash.c"];
  if (!onWindows) names.push('say "hi".c', "line\nbreak.c", "c:olon.c", "st*r.c");
  const files = Object.fromEntries(names.map((name, index) => [`in [here]/${name}`, `int f${index}() {}`]));
  const output = await run(
    `$root = $PWD.Path
     Set-Location -LiteralPath 'in [here]'
     $names = ${names.map(quote).join(", ")}
     , ($names | Invoke-LoraxStreamQuery).result.segments.name
     , (Get-ChildItem -LiteralPath . | Invoke-LoraxStreamQuery).result.segments.name
     , (Get-LoraxSegment $names).Name
     , (Get-LoraxSegment '?[w]o*.c', 'a[1].c').Name
     $null = New-PSDrive -Name Code -PSProvider FileSystem -Root $root
     , ('../main.c', 'Code:/main.c', (Get-Item -LiteralPath ../main.c).PSPath | Invoke-LoraxStreamQuery).status
     , ('../mai[n].c', 'Nowhere:/main.c', 'Env:PATH' | Invoke-LoraxStreamQuery).error.code
     Set-Location Code:
     (Get-LoraxSegment ./main.c).Name`,
    files,
  );
  const functions = names.map((_, index) => `f${index}`);
  expect(output[0]).toEqual(functions);
  expect(output[1].sort()).toEqual(functions);
  expect(output[2]).toEqual(functions);
  expect(output.slice(3)).toEqual([["f1", "f0"], Array(3).fill("ok"), Array(3).fill("FileNotFound"), "add", "main"]);
});

test("source text stays text, even if it looks like a date or is large", async () => {
  const texts = [
    "2024-01-02T03:04:05Z",
    "/Date(1700000000000)/",
    "\ufdd0guard",
    "é 🌳",
    "2024-01-02T03:04:05.120+02:00",
  ];
  const output = await run(
    `$captures = (Invoke-LoraxStreamQuery -File a.js -Query '(string_fragment) @s (string) @quoted').result.queryResults
     , $captures.text.ForEach({ "$($_.GetType().Name) $_" })
     (Invoke-LoraxStreamQuery -File a.js -Query '((string_fragment) @s (#eq? @s "é 🌳"))').result.captureCount
     (Invoke-LoraxStreamQuery -File big.c).result.segments[0].content.Length`,
    { "a.js": texts.map((text) => `f("${text}");\n`).join(""), "big.c": `int f() {/*${"x".repeat(3_000_000)}*/}` },
  );
  expect(output).toEqual([texts.flatMap((text) => [`String "${text}"`, `String ${text}`]), 1, 3_000_014]);
});

test("an early stop leaves the rest of the input unread, and the next call gets its own answer", async () => {
  const [first, taken, next, sameServer] = await run(
    `$null = Start-LoraxStreamParser -TimeoutSeconds 60
     $server = Get-ServerId
     $taken = [ref] 0
     1..100000 | ForEach-Object { $taken.Value++; 'main.c' } | Invoke-LoraxStreamQuery | Select-Object -First 3 |
       Measure-Object | ForEach-Object Count
     $taken.Value
     (Invoke-LoraxStreamQuery -File f000.c).result.segments.name
     $server -eq (Get-ServerId)`,
    numberedFiles(1).files,
  );
  expect([first, next, sameServer]).toEqual([3, "f000", true]);
  expect(taken).toBeLessThan(300);
});

test("results come while a slow upstream is still producing", async () => {
  const output = await run(
    `$null = Invoke-LoraxStreamQuery -File main.c
     $log = [Collections.Generic.List[string]]::new()
     1..3 | ForEach-Object { Start-Sleep -Milliseconds 1000; $log.Add('in'); 'main.c' } |
       Invoke-LoraxStreamQuery | ForEach-Object { $log.Add('out') }
     $log -join ' '`,
  );
  expect(output).toEqual(["in out in out in out"]);
});

test("nested and chained calls on one session each get their own answers", async () => {
  const { names, files } = numberedFiles(150, "many/");
  const [nested, chained, withinScan, servers] = await run(
    `$files = Get-ChildItem many | Sort-Object Name
     , @($files | Invoke-LoraxStreamQuery | ForEach-Object {
         $inner = $files[0..5] | Invoke-LoraxStreamQuery -Query '(identifier) @i' | Select-Object -First 2
         $_.result.segments.name + ' ' + $inner[1].result.queryResults.text
     })
     , @($files | Invoke-LoraxStreamQuery | ForEach-Object result | Invoke-LoraxStreamQuery -Query '(identifier) @i' |
         ForEach-Object { $_.result.queryResults.text })
     , (Get-LoraxSegment many -Recurse | Select-LoraxNode '(identifier) @i').Text
     $ids = Get-ServerId
     $null = Stop-LoraxStreamParser
     @($ids.Where({ Test-Running $_ })).Count`,
    files,
  );
  expect(nested).toEqual(names.map((name) => `${name} f001`));
  expect(chained).toEqual(names);
  expect(withinScan).toEqual(names);
  expect(servers).toBe(0);
});

test("a file that takes too long gives an error response and an error record, and the next file its answer", async () => {
  const output = await run(
    `$null = Invoke-LoraxStreamQuery -File main.c
     (Invoke-LoraxStreamQuery -File slow.c -Query '(identifier) @i' -TimeoutSeconds 0.05 -ErrorAction SilentlyContinue -ErrorVariable failures).error.code
     "$($failures.CategoryInfo.Category)"
     (Invoke-LoraxStreamQuery -File main.c).result.segmentCount`,
    { "slow.c": "int f(int a) { return a + 1; }\n".repeat(300_000) },
  );
  expect(output).toEqual(["Timeout", "OperationTimeout", 2]);
});
