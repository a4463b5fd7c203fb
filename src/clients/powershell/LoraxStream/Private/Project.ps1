# What the commands share whose answer depends on a whole project. A subject is a definition that one of them asks about.

function New-ProjectSearch($Cmdlet, [double] $TimeoutSeconds, [Collections.IDictionary] $Request, [scriptblock] $OnResult) {
    $search = New-Search $Cmdlet $TimeoutSeconds $Request $OnResult
    $search.Recurse = $search.JoinsFiles = $true
    $search.Subjects = [Collections.Generic.List[object]]::new()
    $search
}

# From the pipeline come the subjects, or else the places to look in.
function Add-SubjectInput($Search, $Item) {
    if ($Item.PSTypeNames -match 'Lorax\.Segment$') {
        if (-not $Item.SourceText) { return $Search.Subjects.Add(@{ name = $Item.Name; file = $Item.Path; line = $Item.StartLine }) }
        $Search.Sources[$Item.Path] = $Item.SourceText
        if ($Search.Seen.Add($Item.Path)) { Send-SearchCode $Search $Item.Path $Item.Language }
        return $Search.Subjects.Add(@{ name = $Item.QualifiedName })
    }
    if ($Item -is [string] -and -not $Search.Cmdlet.MyInvocation.BoundParameters['Name']) { return $Search.Subjects.Add(@{ name = $Item }) }
    $Search.HasPipedPaths = $true
    if ($Item -is [scriptblock]) { Add-SearchBlock $Search $Item }
    elseif ($Item -is [string]) { Add-SearchPath $Search $Item $false }
    elseif ($Item.PSPath) { Add-SearchPath $Search $Item.PSPath $true }
    else { Stop-Command $Search.Cmdlet 'InvalidRequest' "Pipe in segments, names, files or script blocks, not $($Item.PSTypeNames[0])." }
}

# Adds the paths that are given as parameters. Outputs whether there is anything to ask.
function Add-SubjectPath($Search, $Bound) {
    if ($Search.Subjects.Count -eq 0) {
        if ($Search.Piped -and -not $Search.HasPipedPaths) { return $false }
        Stop-Command $Search.Cmdlet 'InvalidRequest' 'Give -Name, or pipe in a segment.'
    }
    $isGiven = $Bound.ContainsKey('Path') -or $Search.Cmdlet.ParameterSetName -ne 'Path'
    if ($isGiven -or -not ($Search.HasPipedPaths -or $Search.Sources.Count)) { Add-SearchInput $Search $Bound }
    foreach ($subject in $Search.Subjects.Where({ $_.file })) {
        if ($Search.Listed.Where({ Test-Within $subject.file $_.Path }, 'First')) { continue }
        Stop-Command $Search.Cmdlet 'InvalidRequest' "$($subject.name) is defined in $($subject.file), outside what is searched. Give its project as -Path."
    }
    $true
}

function Test-Within([string] $File, [string] $Path) {
    $start = $Path.TrimEnd('\', '/') + [IO.Path]::DirectorySeparatorChar
    $inside = $File + [IO.Path]::DirectorySeparatorChar
    $inside.Length -ge $start.Length -and $script:PathComparer.Equals($inside.Substring(0, $start.Length), $start)
}
