import { readFileSync } from "node:fs";
import { fromRoot } from "../../../scripts/build/root.ts";
import { folderWith } from "../../support/folder.ts";
import { underWine } from "../../support/platform.ts";
import { repositoryWith } from "../../support/repository.ts";
import { mainC } from "./support.ts";

const getReport = `function Get-Report {
    [Alias('gr')]
    param($Name)
    if ($Name -eq $null) { Write-Host 'none' }
    Invoke-Expression $Name
}
`;

export const projectFiles = {
  "main.c": mainC,
  "build.ps1":
    "Import-Module $PSScriptRoot/src/Reports.psd1\nfunction Get-Built { Write-Host built }\nSend-Report\nGet-Built\n",
  "src/Reports.psd1": "@{ RootModule = 'Reports.psm1'; FunctionsToExport = 'Get-Report', 'Send-Report' }\n",
  "src/Reports.psm1": `. $PSScriptRoot/Get-Report.ps1
function Send-Report($To) {
    get-report $To
}
function Remove-Draft { Remove-Draft }
`,
  "src/Get-Report.ps1": getReport,
  "old/Get-Report.ps1": getReport.replace("param($Name)", "param()"),
  "rules/null.yml": readFileSync(fromRoot("examples", "rules", "null-on-the-right.yml"), "utf8"),
};

/** A git repository with a small module, in which `Send-Report` has gained a parameter since the last commit. */
export function project(more = {}) {
  if (underWine) return folderWith({ ...projectFiles, ...more });
  const before = projectFiles["src/Reports.psm1"].replace("Send-Report($To)", "Send-Report");
  const repository = repositoryWith({ ...projectFiles, "src/Reports.psm1": before });
  repository.write({ ...projectFiles, ...more });
  return repository.folder;
}
