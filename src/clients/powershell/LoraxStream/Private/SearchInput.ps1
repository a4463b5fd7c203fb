# From the paths that a search is given to its requests. A file's origin says how deliberately it was chosen.

function Add-SearchInput($Search, [string[]] $Path, [string[]] $LiteralPath) {
    if ($LiteralPath) { foreach ($item in $LiteralPath) { Add-SearchPath $Search $item $true } }
    else { foreach ($item in $Path) { Add-SearchPath $Search $item $false } }
}

function Add-SearchPath($Search, [string] $Path, [bool] $Literal) {
    $full = Resolve-FullPath $Path $Search.Cmdlet
    $origin = if ($Search.Piped) { 'pipeline' } else { 'name' }
    if ([IO.File]::Exists($full)) { return Add-SearchFile $Search $full $origin }
    if ([IO.Directory]::Exists($full)) {
        if ($Search.Recurse) { return Add-SearchTree $Search $full }
        # Get-ChildItem -Recurse sends a folder's files itself.
        if ($Search.Piped) { return $Search.Cmdlet.WriteVerbose("Skipped the folder ${full}: use -Recurse to read it.") }
        foreach ($file in Get-ChildItem -LiteralPath $full -File) { Add-SearchFile $Search $file.FullName 'folder' }
        return
    }
    if ($Literal -or -not (Test-Wildcard $Path)) { return Add-SearchFile $Search $full 'name' }

    $parent, $leaf = Split-FullPath $full
    if ($Search.Recurse -and $leaf -match '[*?]' -and [IO.Directory]::Exists($parent)) {
        return Add-SearchTree $Search $parent $leaf
    }
    $found = @(Resolve-Wildcard $full)
    # As with Get-Item, a pattern may match nothing, but not in a folder that is missing.
    if (-not $found -and ($leaf -notmatch '[*?]' -or -not (Resolve-Wildcard $parent))) { Add-SearchFile $Search $full 'name' }
    foreach ($item in $found) {
        if ([IO.File]::Exists($item)) { Add-SearchFile $Search $item 'wildcard' }
        elseif ($Search.Recurse) { Add-SearchTree $Search $item }
    }
}

function Add-SearchFile($Search, [string] $File, [string] $Origin) {
    foreach ($pattern in $Search.ExcludePatterns) {
        if ((Split-FullPath $File)[1] -like $pattern) { return }
    }
    $fields = $Search.Fields
    if ($Search.Language -and $Origin -ne 'folder') { $fields += ',"language":' + (ConvertTo-JsonString $Search.Language) }
    Add-Request $Search @{ Fields = $fields; Origin = $Origin } $File
}

function Add-SearchTree($Search, [string] $Folder, [string] $Include) {
    $scan = [ordered]@{
        command   = 'scan'
        operation = $Search.Request.command
        paths     = $Folder
        stream    = $true
        language  = $Search.Language
        include   = $Include
        exclude   = $Search.Exclude
        noIgnore  = $Search.NoIgnore
    }
    foreach ($name in 'query', 'context', 'timeoutMs') { $scan[$name] = $Search.Request[$name] }
    $parts = [Collections.Queue]::new()
    Add-Request $Search @{ Fields = ConvertTo-JsonFields $scan; File = $Folder; Parts = $parts; PartsKept = 0; PartsRead = 0 }
}
