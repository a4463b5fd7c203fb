import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { settled } from "../support/folder.ts";
import { inProject, projectFiles } from "./support.ts";

const exportedIn = (segments) => segments.filter(({ exported }) => exported).map(({ name }) => name);
const scanned = async (ask, fields) =>
  exportedIn((await ask("scan", { paths: ["."], ...fields })).files.flatMap(({ segments }) => segments)).sort();

test("exported follows the manifest on every command that knows the file", async () => {
  await inProject(projectFiles("powershell"), async (ask) => {
    const all = ["Get-Built", "Get-Order", "Get-Tax", "Set-Order", "Write-Log"];
    expect(await scanned(ask)).toEqual(all);
    expect(await scanned(ask, { context: { detail: true, filters: ["export"] } })).toEqual(all);
    expect(exportedIn((await ask("parse", { file: "Shop/Public/Set-Order.ps1" })).segments)).toEqual(["Set-Order"]);
    expect(exportedIn((await ask("symbols", { name: "-Order" })).symbols).sort()).toEqual(["Get-Order", "Set-Order"]);
    expect(exportedIn((await ask("documents")).documents.flatMap(({ segments }) => segments)).sort()).toEqual(all);
    expect(exportedIn((await ask("references", { name: "Get-Tax" })).definitions)).toEqual(["Get-Tax"]);
  });
});

test("a change to the manifest shows in a file that stayed the same", async () => {
  const manifest = (name) => `@{ RootModule = 'M.psm1'; FunctionsToExport = '${name}' }`;
  await inProject({ "M.psd1": manifest("a"), "M.psm1": "function A {}\nfunction B {}" }, async (ask, cwd) => {
    await settled(join(cwd, "M.psm1"));
    expect(await scanned(ask)).toEqual(["A"]);
    writeFileSync(join(cwd, "M.psd1"), manifest("B"));
    expect(await scanned(ask)).toEqual(["B"]);
  });
});

const loop = "Get-ChildItem $PSScriptRoot/*/*.ps1 | % { . $_.FullName }\nfunction Own {}\n";

test.each([
  ["'*'", "", ["Hidden", "Own", "Shown"]],
  ["'*'", "Export-ModuleMember -Function $public.BaseName", ["Shown"]],
  ["'*'", "Export-ModuleMember Own", ["Own"]],
  ["@()", "Export-ModuleMember Own", []],
  ["'Own', 'Shown'", "Export-ModuleMember Shown, Hidden", ["Shown"]],
  [undefined, "Export-ModuleMember Shown", ["Shown"]],
])("FunctionsToExport = %s with %j", async (list, statement, expected) => {
  const files = {
    ...(list && { "M.psd1": `@{ RootModule = 'M.psm1'; FunctionsToExport = ${list} }` }),
    "M.psm1": loop + statement,
    "Public/Shown.ps1": "function Shown {}",
    "Private/Hidden.ps1": "function Hidden {}",
    "tests/M.Tests.ps1": "function Shown {}",
  };
  await inProject(files, async (ask) => expect(await scanned(ask)).toEqual(expected));
});
