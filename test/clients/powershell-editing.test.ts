// The commands that find code by example, and those that change it.
import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { underWine } from "../support/platform.ts";
import { project, projectFiles } from "./powershell/project.ts";
import { run } from "./powershell/support.ts";

async function inProject(script, more) {
  const folder = project(more);
  const output = await run(`$WarningPreference = 'SilentlyContinue'\n${script}`, {}, { folder });
  return { output, read: (name, encoding = "utf8") => readFileSync(join(folder, name), encoding) };
}

test("Select-LoraxNode -Pattern matches as PowerShell reads", async () => {
  const { output } = await inProject(
    `Select-LoraxNode -Pattern 'iex $CODE' src -Recurse
     @(Get-LoraxSegment src/Reports.psm1 -Name Send-Report | Select-LoraxNode -Pattern 'Remove-Draft').Count
     ({ convertto-securestring -Force -AsPlainText $a } | Select-LoraxNode -Pattern 'ConvertTo-SecureString $$$ -AsPlainText').Column
     try { Select-LoraxNode 'Write-Host $A' src } catch { "$_" }`,
  );
  expect(output).toMatchObject([
    { Text: "Invoke-Expression $Name", Variables: { CODE: "$Name" }, Within: "Get-Report", Language: "powershell" },
    0,
    2,
    expect.stringContaining("put -Pattern before it"),
  ]);
});

test("Edit-LoraxCode shows a diff with -WhatIf, and otherwise writes and tells what it changed", async () => {
  const wide = Buffer.from("\ufeffWrite-Host 'é'\r\n", "utf16le");
  const { output, read } = await inProject(
    `Edit-LoraxCode 'Write-Host $A' 'Write-Output $A' build.ps1 -WhatIf
     function Update-Old { [CmdletBinding(SupportsShouldProcess)] param() Edit-LoraxCode 'Write-Host $A' 'Write-Output $A' old }
     @(Update-Old -WhatIf).Count
     (Edit-LoraxCode 'Write-Host $A' 'Write-Output $A' src -Recurse).Replacement`,
    { "src/wide.ps1": wide },
  );
  expect(output).toEqual([
    expect.stringContaining("+function Get-Built { Write-Output built }"),
    1,
    "Write-Output 'none'",
    "Write-Output 'é'",
  ]);
  for (const name of ["build.ps1", "old/Get-Report.ps1"]) expect(read(name)).toBe(projectFiles[name]);
  expect(read("src/wide.ps1", "utf16le")).toBe("\ufeffWrite-Output 'é'\r\n");
});

test("Edit-LoraxCode gives the new text of code, and refuses what it cannot do", async () => {
  const { output, read } = await inProject(
    `Edit-LoraxCode 'Write-Host $A' 'say $A' -Code "'🙂'; Write-Host a; Write-Host b"
     Edit-LoraxCode 'Write-Host $A' '' -Code "a\`nWrite-Host b"
     try { Get-LoraxSegment build.ps1 | Edit-LoraxCode 'Write-Host $A' 'say $A' } catch { "$_" }
     @(Edit-LoraxCode 'Write-Host $A' 'if (' build.ps1 -ErrorAction SilentlyContinue -ErrorVariable failures).Count
     "$failures"`,
  );
  expect(output).toEqual([
    "'🙂'; say a; say b",
    "a\n",
    expect.stringContaining("works on whole files"),
    0,
    expect.stringContaining("syntax error"),
  ]);
  expect(read("build.ps1")).toBe(projectFiles["build.ps1"]);
});

test.if(!underWine)("Invoke-LoraxRule finds its configuration from the shell's location, and fixes", async () => {
  const { output, read } = await inProject(
    `Set-Location src
     Invoke-LoraxRule
     @(Invoke-LoraxRule ../rules/*.yml -Since HEAD).Count
     Invoke-LoraxRule ../rules ../old -Fix -WhatIf
     (Invoke-LoraxRule -Fix).Fixed
     Invoke-LoraxRule -Code '$a -eq $null' -Fix`,
    { "sgconfig.yml": "ruleDirs: [rules]\n" },
  );
  expect(output).toMatchObject([
    { RuleId: "null-on-the-right", Severity: "warning", LineNumber: 4, Fixed: false },
    0,
    expect.stringContaining("+    if ($null -eq $Name)"),
    true,
    "$null -eq $a",
  ]);
  expect(read("src/Get-Report.ps1")).toContain("$null -eq $Name");
  expect(read("old/Get-Report.ps1")).toBe(projectFiles["old/Get-Report.ps1"]);
});

test("Rename-LoraxSymbol renames a piped definition, with its uses and the manifest", async () => {
  const { output, read } = await inProject(
    `Rename-LoraxSymbol Send-Report Submit-Report -WhatIf
     try { Rename-LoraxSymbol Send-Report Remove-Draft } catch { "$_" }
     try { Get-LoraxSegment src -Recurse | Rename-LoraxSymbol -NewName X } catch { "$_" }
     "$((Get-LoraxSegment src -Name Get-Report | Rename-LoraxSymbol -NewName Get-Summary).Text)"`,
  );
  expect(output).toEqual([
    expect.stringContaining("+Submit-Report"),
    expect.stringContaining("Remove-Draft"),
    expect.stringContaining("One definition can be renamed at a time"),
    "Get-Report Get-Report Get-Report",
  ]);
  expect(read("src/Reports.psd1")).toContain("'Get-Summary', 'Send-Report'");
  expect(read("old/Get-Report.ps1")).toBe(projectFiles["old/Get-Report.ps1"]);
});
