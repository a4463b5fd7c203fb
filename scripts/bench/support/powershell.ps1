# Times the ways to parse a folder's files from one shell, and prints each one's milliseconds as JSON.
param([string] $Module, [string] $Folder, [int] $Rounds)

$ErrorActionPreference = 'Stop'
$times = @{}
$segments = @{}

function Measure-Step([string] $Name, [scriptblock] $Work) {
    $clock = [Diagnostics.Stopwatch]::StartNew()
    $output = & $Work
    $times[$Name] += @($clock.Elapsed.TotalMilliseconds)
    $output
}

function Measure-Parse([string] $Name, [scriptblock] $Work) {
    $segments[$Name] = ((Measure-Step $Name $Work).result.segmentCount | Measure-Object -Sum).Sum
}

Measure-Step import { Import-Module $Module -Global }
$requests = foreach ($file in Get-ChildItem $Folder) { @{ command = 'parse'; file = $file.FullName } | ConvertTo-Json -Compress }

foreach ($round in 1..$Rounds) {
    # The default session starts within the measured time, with nothing in its cache.
    Measure-Parse module { Get-ChildItem $Folder | Invoke-LoraxStreamQuery }
    Measure-Parse cached { Get-ChildItem $Folder | Invoke-LoraxStreamQuery }
    $null = Stop-LoraxStreamParser
    $lines = Measure-Step server { $requests | & $env:LORAXD_PATH }
    Measure-Parse json { foreach ($line in $lines) { ConvertFrom-Json -InputObject $line } }
    $null = Measure-Step listing { Get-ChildItem $Folder }
}
$tenth = for ($index = 0; $index -lt $requests.Count; $index += 10) { $requests[$index] }
$null = Measure-Step processes { foreach ($request in $tenth) { $request | & $env:LORAXD_PATH | ConvertFrom-Json } }
$times.processes[0] *= $requests.Count / $tenth.Count

@{ times = $times; segments = @($segments.Values) } | ConvertTo-Json -Depth 3
