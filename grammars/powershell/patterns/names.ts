// What PowerShell knows about commands before any module is loaded.

/** Each cmdlet with its built-in aliases. Those such as `ls` and `rm` exist only on Windows. */
const builtIn = `Add-Content ac;Clear-Content clc;Clear-History clhy;Clear-Host cls clear;Clear-Item cli;
Clear-ItemProperty clp;Clear-Variable clv;Compare-Object compare diff;Connect-PSSession cnsn;Convert-Path cvpa;
Copy-Item copy cp cpi;Copy-ItemProperty cpp;Disable-PSBreakpoint dbp;Disconnect-PSSession dnsn;Enable-PSBreakpoint ebp;
Enter-PSSession etsn;Exit-PSSession exsn;Export-Alias epal;Export-Csv epcsv;ForEach-Object % foreach;Format-Custom fc;
Format-Hex fhx;Format-List fl;Format-Table ft;Format-Wide fw;Get-Alias gal;Get-ChildItem dir gci ls;Get-Clipboard gcb;
Get-Command gcm;Get-Content cat gc type;Get-Error gerr;Get-History ghy h history;Get-Item gi;Get-ItemProperty gp;
Get-ItemPropertyValue gpv;Get-Job gjb;Get-Location gl pwd;Get-Member gm;Get-Module gmo;Get-Process gps ps;
Get-PSBreakpoint gbp;Get-PSCallStack gcs;Get-PSDrive gdr;Get-PSSession gsn;Get-Service gsv;Get-Unique gu;Get-Variable gv;
Get-WmiObject gwmi;Group-Object group;Import-Alias ipal;Import-Csv ipcsv;Import-Module ipmo;Invoke-Command icm;
Invoke-Expression iex;Invoke-History ihy r;Invoke-Item ii;Invoke-RestMethod irm;Invoke-WebRequest iwr;
Invoke-WmiMethod iwmi;Measure-Object measure;mkdir md;Move-Item mi move mv;Move-ItemProperty mp;New-Alias nal;
New-Item ni;New-Module nmo;New-PSDrive ndr mount;New-PSSession nsn;New-Variable nv;Out-GridView ogv;Out-Host oh;
Pop-Location popd;Push-Location pushd;Receive-Job rcjb;Receive-PSSession rcsn;Remove-Item del erase rd ri rm rmdir;
Remove-ItemProperty rp;Remove-Job rjb;Remove-Module rmo;Remove-PSBreakpoint rbp;Remove-PSDrive rdr;Remove-PSSession rsn;
Remove-Variable rv;Remove-WmiObject rwmi;Rename-Item ren rni;Rename-ItemProperty rnp;Resolve-Path rvpa;
Select-Object select;Select-String sls;Set-Alias sal;Set-Clipboard scb;Set-Item si;Set-ItemProperty sp;
Set-Location cd chdir sl;Set-PSBreakpoint sbp;Set-Variable set sv;Set-WmiInstance swmi;Show-Command shcm;
Sort-Object sort;Start-Job sajb;Start-Process saps start;Start-Service sasv;Start-Sleep sleep;Stop-Job spjb;
Stop-Process kill spps;Stop-Service spsv;Tee-Object tee;Wait-Job wjb;Where-Object ? where;Write-Output echo write`;

let families: Map<string, string[]> | undefined;

/** All the names of a command, in lower case, with the cmdlet's first. A module before the name is left out. */
export function namesOfCommand(written: string): string[] {
  families ??= new Map(
    builtIn.split(";").flatMap((entry) => {
      const names = entry.trim().toLowerCase().split(" ");
      return names.map((name) => [name, names]);
    }),
  );
  const name = written.toLowerCase().replace(/^[a-z][\w.]*\\(?=\w+-\w+$)/, "");
  return families.get(name) ?? [name];
}

const commonParameters = [
  ["-erroraction", "-ea"],
  ["-errorvariable", "-ev"],
  ["-warningaction", "-wa"],
  ["-warningvariable", "-wv"],
  ["-informationaction", "-infa"],
  ["-informationvariable", "-iv"],
  ["-outvariable", "-ov"],
  ["-pipelinevariable", "-pv"],
  ["-verbose", "-vb"],
  ["-debug", "-db"],
  ["-whatif", "-wi"],
  ["-confirm", "-cf"],
];

/** Like `namesOfCommand`. PowerShell takes an en or em dash for the hyphen. */
export function namesOfParameter(written: string): string[] {
  const name = `-${written.slice(1).toLowerCase()}`;
  return commonParameters.find((names) => names.includes(name)) ?? [name];
}

const switches =
  /^-(?:append|asplaintext|confirm|debug|descending|force|noclobber|nonewline|notypeinformation|passthru|raw|recurse|unique|usebasicparsing|verbose|wait|whatif)$/;

/** Whether a parameter is known to take no value. For any other, the argument after it is taken for its value. */
export function isSwitch(written: string): boolean {
  return switches.test(namesOfParameter(written)[0] ?? "");
}
