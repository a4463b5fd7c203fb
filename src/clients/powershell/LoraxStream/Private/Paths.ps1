# From PowerShell's paths, with their drives and location, to the system's.

# On Windows, \a and C:a still depend on the location.
function Get-FullPathPattern([bool] $Windows) {
    if ($Windows) { '^(?:[A-Za-z]:[\\/]|\\\\)' } else { '^/' }
}

$script:FullPathPattern = Get-FullPathPattern $script:OnWindows

$script:PathComparer = if ($script:OnWindows) { [StringComparer]::OrdinalIgnoreCase } else { [StringComparer]::Ordinal }

# Takes the path literally. It need not exist.
function Resolve-FullPath([string] $Path, $Cmdlet) {
    if ($Path -cmatch $script:FullPathPattern -and [IO.File]::Exists($Path)) { return $Path }
    if (-not $Cmdlet) { return Resolve-InScope $Path $script:OnWindows }
    # A drive that a script made can be seen only from that script's scope.
    $caller = [psmoduleinfo]::new($false)
    $caller.SessionState = $Cmdlet.SessionState
    & $caller ${function:Resolve-InScope} $Path $script:OnWindows
}

function Resolve-InScope([string] $Path, [bool] $Windows) {
    $paths = $ExecutionContext.SessionState.Path
    $provider = $drive = $driveName = $null
    $qualified = $paths.IsPSAbsolute($Path, [ref] $driveName)
    if (-not $driveName -or $Path.Contains('::') -or $ExecutionContext.SessionState.Drive.GetAll().Name -contains $driveName) {
        $resolved = $paths.GetUnresolvedProviderPathFromPSPath($Path, [ref] $provider, [ref] $drive)
        if ($provider.Name -eq 'FileSystem') { return $resolved }
    }
    # No such drive, or not one of files. Outside Windows, a colon may just be part of a name.
    if ($qualified -and $Windows) { return $Path }
    $paths.CurrentFileSystemLocation.ProviderPath.TrimEnd('\', '/') + [IO.Path]::DirectorySeparatorChar + $Path
}

# The files and folders that a full path with wildcards matches. A part that exists as it is written is no pattern.
function Resolve-Wildcard([string] $FullPath) {
    if ([IO.File]::Exists($FullPath) -or [IO.Directory]::Exists($FullPath)) { return $FullPath }
    $parent, $leaf = Split-FullPath $FullPath
    if (-not $leaf -or $parent -eq $FullPath) { return }
    foreach ($folder in Resolve-Wildcard $parent) {
        if (-not [IO.Directory]::Exists($folder)) { continue }
        $exact = $folder.TrimEnd('\', '/') + [IO.Path]::DirectorySeparatorChar + $leaf
        if ([IO.File]::Exists($exact) -or [IO.Directory]::Exists($exact)) { $exact }
        elseif (Test-Wildcard $leaf) { (Get-ChildItem -LiteralPath $folder).Where({ $_.Name -like $leaf }).ForEach('FullName') }
    }
}

function Test-Wildcard([string] $Text) {
    $Text -match '[*?]|\[[^\]]+\]' -and $Text -notmatch '\[[^\]]*$'
}

# The .NET Framework's own path methods throw on wildcards.
function Split-FullPath([string] $FullPath) {
    $cut = $FullPath.LastIndexOfAny([char[]] '\/')
    $parent = $FullPath.Substring(0, $cut + 1)
    if ($parent -notmatch '^(?:[A-Za-z]:)?[\\/]$') { $parent = $parent.TrimEnd('\', '/') }
    $parent, $FullPath.Substring($cut + 1)
}

function Get-CurrentFolder($Cmdlet) {
    $Cmdlet.SessionState.Path.CurrentFileSystemLocation.ProviderPath
}

function Read-TextFile($Cmdlet, [string] $Path) {
    $full = Resolve-FullPath $Path $Cmdlet
    if (-not [IO.File]::Exists($full)) { Stop-Command $Cmdlet 'FileNotFound' "File not found: $Path" }
    Get-Content -LiteralPath $full -Raw -Encoding UTF8
}
