// What a PowerShell user expects of any command.
import { expect, test } from "bun:test";
import { binaryPath } from "../support/server.ts";
import { moduleFolder, outputOf, quote, run } from "./powershell/support.ts";

const files = {
  "src/Tools.ps1": "function A {\n  Get-Date\n  B\n}\nfunction B { Get-Item x }\nfunction C { Get-Host }\n",
  "src/Tools.Tests.ps1": "function T { A }\n",
  "src/deep/more.py": "def m():\n    os.open(1)\n",
  "src/deep/page.vue.txt": "",
  "name.scm": "(function_name) @name",
};

test("patterns match in any letter case, also with -Recurse, and -Language takes several", async () => {
  const output = await run(
    `$WarningPreference = 'SilentlyContinue'
     "$((Get-LoraxSegment src -Recurse -Exclude *.tests.ps1).Name)"
     "$((Get-LoraxSegment src/*.PS1 -Recurse).Name)"
     "$((Get-LoraxSegment src/* -Recurse -Include *.PY, *.TESTS.ps1).Name)"
     "$((Get-ChildItem -Recurse | Get-LoraxSegment -Include *.PY).Name)"
     "$((Get-LoraxSegment -Recurse -Language python, c).Name)"
     "$((Get-ChildItem -Recurse | Get-LoraxSegment -Language python, c).Name)"
     "$((Get-LoraxCall src/*.PS1 -Recurse -Exclude *.tests.ps1).Name)"`,
    files,
  );
  expect(output).toEqual([
    "A B C m",
    "T A B C",
    "T m",
    "m",
    "add main m",
    "add main m",
    "Get-Date B Get-Item Get-Host",
  ]);
});

test("piped segments are searched alone, and a file that comes twice is read once", async () => {
  const output = await run(
    `$segments = Get-LoraxSegment src/Tools.ps1 -Name A, C
     "$(($segments | Select-LoraxNode '(command_name) @c').Text)"
     "$(($segments | Get-LoraxCall).Name)"
     "$(($segments[1] | Get-LoraxTree | Where-Object Text).Text)"
     "$(('main.c', './main.c', (Get-Item main.c) | Get-LoraxSegment).Name)"
     "$((Get-LoraxSegment src, src/deep -Recurse -Language python -WarningAction Ignore).Name)"
     "$(([pscustomobject]@{ PSPath = (Get-Item main.c).PSPath } | Get-LoraxSegment).Name)"`,
    files,
  );
  expect(output).toEqual(["Get-Date B Get-Host", "Get-Date B Get-Host", "C Get-Host", "add main", "m", "add main"]);
});

test("script blocks, functions and -Code are read as they are", async () => {
  const output = await run(
    `function Get-Mine { Get-Date }
     ({ function X {} }, { function Y { Get-Host } } | Get-LoraxSegment).Name
     (Get-Command Get-Mine | Get-LoraxSegment).Name
     (Get-LoraxSegment -Code 'def f(): pass' -Language python).Name
     (Get-LoraxSegment -Code (Get-Content src/Tools.ps1) -Name B | Select-LoraxNode '(command_name) @c').Text
     (Get-LoraxCall -Code 'os.open(1)' -Language python).Receiver
     ({ Get-Date } | Get-LoraxCall).Name
     Test-LoraxSyntax -Code 'if (' -Quiet`,
    files,
  );
  expect(output).toEqual(["X", "Y", "Get-Mine", "f", "Get-Item", "os", "Get-Date", false]);
});

test("Select-LoraxNode has -QueryFile, -Quiet and -Context, and prints as Select-String does", async () => {
  const output = await run(
    `Set-Location src
     "$((Select-LoraxNode -QueryFile ../name.scm Tools.ps1).Text)"
     Select-LoraxNode '(command_name) @c' Tools.ps1 -Quiet
     Select-LoraxNode '(while_statement) @c' Tools.ps1 -Quiet
     $query = '((command_name) @c (#eq? @c "Get-Date"))'
     (Select-LoraxNode $query Tools.ps1 | Out-String).Trim()
     "$(Select-LoraxNode $query Tools.ps1 -Context 5, 1)" -split '\\r?\\n'
     try { Select-LoraxNode -QueryFile gone.scm } catch { $_.FullyQualifiedErrorId }`,
    files,
  );
  expect(output).toEqual([
    "A B C",
    true,
    false,
    "Tools.ps1:2:  Get-Date",
    "  Tools.ps1:1:function A {",
    "> Tools.ps1:2:  Get-Date",
    "  Tools.ps1:3:  B",
    "FileNotFound,Select-LoraxNode",
  ]);
});

test("Get-LoraxCall chooses by name and caller, and tells what it did not see", async () => {
  const [call, names, called, warnings] = await run(
    `Get-LoraxCall src/Tools.ps1 -Name get-item
     "$((Get-LoraxCall src -Name 'Get-*', A).Name)"
     "$((Get-LoraxCall src -Caller A).Name)"
     $null = Get-LoraxCall src -Recurse -Name eval -WarningVariable warnings -WarningAction SilentlyContinue
     , $warnings.Message`,
    { ...files, "src/deep/half.py": "def a(x):\n    if eval(x\n    return 1\n" },
  );
  expect(call).toMatchObject({ Name: "Get-Item", Within: "B", LineNumber: 5, Column: 14 });
  expect([names, called]).toEqual(["A Get-Date Get-Item Get-Host", "Get-Date B"]);
  expect(warnings).toEqual([
    expect.stringContaining("half.py: Could not parse"),
    expect.stringContaining("1 unsupported"),
  ]);
});

test("a query warns of the languages that it passes over, and of files that it could not parse", async () => {
  const warnings = await run(`(Select-LoraxNode '((call function: (_) @f) (#eq? @f "eval"))' -Recurse 3>&1).Message`, {
    "half.py": "def a(x):\n    if eval(x\n    return 1\n",
  });
  expect(warnings).toEqual([
    expect.stringContaining("half.py: "),
    expect.stringMatching(/1 query not valid .*main\.c/),
  ]);
});

test("languages and node types can be listed, hints name commands, and diagnostics survive a CSV file", async () => {
  const [id, type, hint, csv, context] = await run(
    `(Get-LoraxLanguage pwsh).Id
     Get-LoraxLanguage python -NodeType call
     try { Select-LoraxNode '(zzzzzzzz) @z' main.c } catch { "$_" }
     (Test-LoraxSyntax -Code 'int a = 1', 'int b = 2' -Language c | ConvertTo-Csv | ConvertFrom-Csv).Diagnostics
     & (Get-Module LoraxStream) { ConvertTo-JsonFields @{ context = @{ Elements = Get-Content types.txt } } }`,
    { "types.txt": "function\nclass\n" },
  );
  expect(id).toBe("powershell");
  expect(type).toMatchObject({ Type: "call", Fields: ["arguments", "function"] });
  expect(hint).toContain("Get-LoraxTree");
  expect(csv).toBe('1:10: Missing ";"; 2:10: Missing ";"');
  expect(context).toBe('"context":{"Elements":["function","class"]}');
});

test("under Constrained Language Mode the import gives one error, which names it", async () => {
  const printed = await outputOf(
    `$ExecutionContext.SessionState.LanguageMode = 'ConstrainedLanguage'
     Invoke-Expression "try { Import-Module ${quote(moduleFolder)} } catch {}"
     $Error | ForEach-Object { "$_" }`,
    { env: { LORAXD_PATH: binaryPath } },
  );
  expect(printed.trim().split("\n")).toEqual([expect.stringContaining("cannot work in Constrained Language Mode")]);
});
