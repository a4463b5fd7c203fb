# Which program to start, and how.

function Get-PlatformName {
    if ($script:OnWindows) { return 'windows-x64' }
    $system = if ($IsMacOS) { 'macos' } else { 'linux' }
    "$system-$([Runtime.InteropServices.RuntimeInformation]::OSArchitecture)".ToLowerInvariant()
}

function Find-OnPath([string] $Name) {
    foreach ($folder in "$env:PATH".Split([IO.Path]::PathSeparator)) {
        $candidate = $folder.Trim('"') + [IO.Path]::DirectorySeparatorChar + $Name
        if ($folder -and [IO.File]::Exists($candidate)) { return Resolve-FullPath $candidate }
    }
}

function Find-Executable {
    $name = if ($script:OnWindows) { 'loraxd.exe' } else { 'loraxd' }
    $platformFolder = [IO.Path]::Combine($script:ModuleRoot, 'bin', (Get-PlatformName))
    foreach ($folder in $script:ModuleRoot, $platformFolder) {
        $candidate = [IO.Path]::Combine($folder, $name)
        if ([IO.File]::Exists($candidate)) { return $candidate }
    }
    if ($env:LORAXD_PATH) {
        $candidate = Resolve-FullPath $env:LORAXD_PATH
        if ([IO.Directory]::Exists($candidate)) { $candidate = [IO.Path]::Combine($candidate, $name) }
        if ([IO.File]::Exists($candidate)) { return $candidate }
        throw [IO.FileNotFoundException]::new("LORAXD_PATH names $candidate, which does not exist.")
    }
    $candidate = Find-OnPath $name
    if ($candidate) { return $candidate }
    throw [IO.FileNotFoundException]::new(
        "Cannot find $name. Put it in $script:ModuleRoot or $platformFolder, name it in LORAXD_PATH, or put it on PATH.")
}

# A launch says how to start a server: loraxd itself, or the given script.
function New-Launch([string] $ParserScript) {
    $path = if ($ParserScript) { Resolve-FullPath $ParserScript } else { Find-Executable }
    if (-not [IO.File]::Exists($path)) { throw [IO.FileNotFoundException]::new("Parser script not found: $ParserScript") }
    $words = @($path)
    if ($path -match '\.[cm]?js$') {
        $node = Find-OnPath $(if ($script:OnWindows) { 'node.exe' } else { 'node' })
        if (-not $node) { throw [IO.FileNotFoundException]::new("Cannot run ${path}: node is not on PATH.") }
        $words = $node, $path
    }
    if (-not $script:OnWindows) {
        # A terminal sends Ctrl+C to the server too, which must outlast it. A zip may have dropped the run bit.
        $steps = 'trap "" INT; exec "$0" "$@"'
        if (-not $ParserScript) { $steps = '[ -x "$0" ] || command -p chmod +x "$0"; ' + $steps }
        $words = @('/bin/sh', '-c', $steps) + $words
    }
    @{
        Name      = $path
        Program   = $words[0]
        Arguments = ConvertTo-CommandLine @(for ($index = 1; $index -lt $words.Count; $index++) { $words[$index] })
    }
}

# Quotes by Windows' rules, which .NET follows everywhere. The .NET Framework takes no list of arguments.
function ConvertTo-CommandLine([string[]] $Words) {
    $quoted = foreach ($word in $Words) { '"' + ($word -replace '(\\*)"', '$1$1\"' -replace '(\\+)\z', '$1$1') + '"' }
    $quoted -join ' '
}
