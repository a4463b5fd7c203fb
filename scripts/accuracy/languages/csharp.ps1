# Runs csharp.cs with the Roslyn that PowerShell itself ships.
$ErrorActionPreference = 'Stop'
$roslyn = 'Microsoft.CodeAnalysis', 'Microsoft.CodeAnalysis.CSharp' | ForEach-Object { Join-Path $PSHOME "$_.dll" }
$runtime = Get-ChildItem (Join-Path $PSHOME 'ref') -Filter '*.dll' | ForEach-Object FullName
Add-Type -Path (Join-Path $PSScriptRoot 'csharp.cs') -ReferencedAssemblies ($roslyn + $runtime) -IgnoreWarnings -WarningAction Ignore
while ($path = [Console]::In.ReadLine()) { [Console]::WriteLine([RoslynOracle]::Verdict($path)) }
