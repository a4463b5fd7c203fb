import { expect, test } from "bun:test";
import { loraxd } from "../patterns/support.ts";
import { folderWith } from "../support/folder.ts";
import { outputOf } from "./powershell/support.ts";

const module = {
  "Shop/Shop.psd1":
    "@{ ModuleVersion = '1.0'; RootModule = 'Shop.psm1'; FunctionsToExport = 'Get-Price', 'Get-Total' }",
  "Shop/Shop.psm1": `Get-ChildItem "$PSScriptRoot/Public/*.ps1" | ForEach-Object { . $_.FullName }
Set-Alias price Get-Price
Export-ModuleMember -Function Get-Price, Get-Total -Alias price`,
  "Shop/Public/price.ps1": Buffer.from("\ufefffunction Get-Price($Count) {\r\n  2 * $Count\r\n}\r\n", "utf16le"),
  "Shop/Public/total.ps1": `function Get-Total { (get-price 1) + (& 'Get-Price' \`\n 2) + "$(GET-PRICE 3)" + (price 4) }`,
  "use.ps1": 'Import-Module "$PSScriptRoot/Shop"\n(Get-Total) + (Get-Price 5) + (Shop\\Get-Price 6)',
};

test("after a rename, PowerShell parses a module, finds no call of the old name, and runs it as before", async () => {
  const cwd = folderWith(module);
  const { status, stderr } = loraxd(cwd, "rename", "Get-Price", "--to", "Measure-Cost", "--write");
  expect([status, stderr]).toEqual([0, ""]);
  const script = `
$calls = foreach ($file in Get-ChildItem -Recurse -File) {
    $errors = $null
    $ast = [Management.Automation.Language.Parser]::ParseFile($file.FullName, [ref] $null, [ref] $errors)
    if ($errors) { throw $errors[0] }
    $ast.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true) | ForEach-Object GetCommandName
}
@($calls -like '*Get-Price').Count, @($calls -like '*Measure-Cost').Count, (./use.ps1) -join ' '
(Get-Module Shop).ExportedFunctions.Keys -join ' '`;
  expect((await outputOf(script, { cwd })).trim().split(/\r?\n/)).toEqual(["0 5 42", "Get-Total Measure-Cost"]);
});
