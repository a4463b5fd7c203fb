// The commands that ask about a whole project.
import { expect, test } from "bun:test";
import { project } from "./powershell/project.ts";
import { run } from "./powershell/support.ts";

const inProject = (script, more) =>
  run(`$WarningPreference = 'SilentlyContinue'\n${script}`, {}, { folder: project(more) });

test("Find-LoraxReference takes names, segments, files and code", async () => {
  const output = await inProject(
    `function Show { "$($input.ForEach({ "$($_.Kind):$($_.Name):$($_.Depth):$($_.Certainty)" }))" }
     Find-LoraxReference Get-Report src | Show
     Find-LoraxReference Get-Report -Depth 2 -Exclude old | Where-Object Depth -eq 2 | Where-Object Kind -eq call | Show
     Get-LoraxSegment src -Recurse -Name Get-Report, Remove-Draft | Find-LoraxReference | Where-Object Kind -eq call | Show
     'Get-Built' | Find-LoraxReference | Show
     Get-ChildItem build.ps1 | Find-LoraxReference Get-Built | Show
     Get-LoraxSegment -Code 'function A {}; A' | Find-LoraxReference | Show
     @(@() | Find-LoraxReference).Count
     try { Find-LoraxReference } catch { "$_" }
     try { Get-LoraxSegment old | Find-LoraxReference -Path src } catch { "$_" }`,
  );
  expect(output).toEqual([
    "export:Get-Report:1:resolved call:get-report:1:resolved",
    "call:Send-Report:2:resolved",
    "call:get-report:1:resolved call:Remove-Draft:1:resolved",
    "call:Get-Built:1:resolved",
    "call:Get-Built:1:resolved",
    "call:A:1:resolved",
    0,
    "Give -Name, or pipe in a segment.",
    expect.stringContaining("outside what is searched"),
  ]);
});

test("Get-LoraxCall -Resolve names the target, and Exported follows the manifest", async () => {
  const [call, exported] = await inProject(
    `Get-LoraxCall -Recurse -Name Send-Report -Resolve
     "$((Get-LoraxSegment src -Recurse -Type function | Where-Object Exported).Name)"`,
  );
  expect(call).toMatchObject({ Target: "Send-Report", TargetLine: 2, TargetPath: expect.stringMatching(/psm1$/) });
  expect(exported).toBe("Get-Report Send-Report");
});

test("Get-LoraxDependency resolves imports and marks cycles", async () => {
  const output = await inProject(
    `Get-LoraxDependency loop | ForEach-Object { "$($_.Module) $([IO.Path]::GetFileName($_.ResolvedPath)) $($_.InCycle)" }`,
    { "loop/a.py": "import b\nimport os\n", "loop/b.py": "import a\nimport c\n", "loop/c.py": "" },
  );
  expect(output).toEqual(["b b.py True", "os  False", "a a.py True", "c c.py False"]);
});

test("Find-LoraxUnused gives segments that other commands take, and counts what it kept", async () => {
  const [unused, called, kept, refusal] = await inProject(
    `$unused = Find-LoraxUnused src
     $unused
     ($unused | Get-LoraxCall).Name
     "$((Find-LoraxUnused src -Verbose 4>&1).Where({ $_ -is [Management.Automation.VerboseRecord] }))"
     try { $unused | Find-LoraxUnused } catch { "$_" }`,
  );
  expect(unused).toMatchObject({ Name: "Remove-Draft", StartLine: 5, Language: "powershell" });
  expect(called).toBe("Remove-Draft");
  expect(kept).toMatch(/Kept 1: export/);
  expect(refusal).toContain("works on whole files");
});

test("Compare-LoraxCode reads revisions and paths from the shell's location", async () => {
  const [head, below, folders, missing] = await inProject(
    `$change = Compare-LoraxCode HEAD
     "$($change.Change) $($change.Name) [$($change.BeforeParameters.Count)] [$($change.Parameters.Name)]"
     Set-Location src
     "$((Compare-LoraxCode v1 -Path Reports.psm1).Name)"
     "$((Compare-LoraxCode ../old . -Include Get-*).Change)"
     try { Compare-LoraxCode nowhere } catch { $_.FullyQualifiedErrorId }`,
  );
  expect([head, below, folders]).toEqual(["signature Send-Report [0] [To]", "Send-Report", "signature"]);
  expect(missing).toBe("NotFound,Compare-LoraxCode");
});

test("results from a notebook have their cell", async () => {
  const cells = ["1", "def f(): g()"].map((source) => ({ cell_type: "code", metadata: {}, outputs: [], source }));
  const output = await run(
    `(Get-LoraxSegment a.ipynb).Cell
     (Get-LoraxCall a.ipynb).Cell
     (Select-LoraxNode '(call) @c' a.ipynb).Cell
     (Select-LoraxNode -Pattern 'g()' a.ipynb).Cell`,
    { "a.ipynb": JSON.stringify({ cells, metadata: { language_info: { name: "python" } }, nbformat: 4 }) },
  );
  expect(output).toEqual([2, 2, 2, 2]);
});
