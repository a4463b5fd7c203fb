# From what a search is given to its requests. A file's origin says how deliberately it was chosen.

# Takes the command's input parameters as they are bound now, and the object from the pipeline, if any.
function Add-SearchInput($Search, $Bound, $Piped) {
    $set = $Search.Cmdlet.ParameterSetName
    if ($set -like '*Code') { return Add-SearchCode $Search ($Bound['Code'] -join "`n") }
    if ($set -like '*ScriptBlock') { foreach ($block in $Bound['ScriptBlock']) { Add-SearchBlock $Search $block } }
    elseif ($Search.Piped -and $Piped.PSTypeNames -match 'Lorax\.(Segment|Node)$') { Add-SearchSpan $Search $Piped }
    elseif ($set -like '*LiteralPath') { foreach ($item in $Bound['LiteralPath']) { Add-SearchPath $Search $item $true } }
    elseif ($Bound.ContainsKey('Path')) { foreach ($item in $Bound['Path']) { Add-SearchPath $Search $item $false } }
    else { Add-SearchPath $Search '.' $false }
}

function Add-SearchBlock($Search, [scriptblock] $Block) {
    # A function's block would lack its name.
    $isFunction = $Block.Ast -is [Management.Automation.Language.FunctionDefinitionAst]
    Add-SearchCode $Search $(if ($isFunction) { $Block.Ast.Extent.Text } else { "$Block" }) 'powershell'
}

function Add-SearchCode($Search, [string] $Code, [string] $Language) {
    $name = if ($Search.Sources.Count) { "InputStream$($Search.Sources.Count + 1)" } else { 'InputStream' }
    $Search.Sources[$name] = $Code
    if (-not $Language) { $Language = @($Search.Languages) + 'powershell' | Select-Object -First 1 }
    Send-SearchCode $Search $name $Language
}

function Send-SearchCode($Search, [string] $Name, [string] $Language) {
    if ($Search.IsListing) { return $Search.Listed.Add(@{ Path = $Name; Group = "code:$Language"; Language = $Language }) }
    $text = ',"source":' + (ConvertTo-JsonString $Search.Sources[$Name])
    Add-Request $Search @{ Fields = "$($Search.Fields)$text,`"language`":`"$Language`",`"file`":`"$Name`""; Origin = 'name' }
}

# Segments and nodes wait for the end of the input, since more of the same file may follow.
function Add-SearchSpan($Search, $Item) {
    $name = $Item.Path
    if ($Item.SourceText) { $Search.Sources[$name] = $Item.SourceText }
    if (-not $Search.Spans.Contains($name)) { $Search.Spans[$name] = [Collections.Generic.List[object]]::new() }
    $Search.Spans[$name].Add($Item)
}

# Those of a file's items that lie in what the pipeline brought of it.
function Select-InSpan($Search, [string] $File, $Items) {
    $spans = $Search.Spans[$File]
    if (-not $spans) { return $Items }
    foreach ($item in $Items) {
        foreach ($span in $spans) {
            if ($item.startIndex -ge $span.StartIndex -and $item.endIndex -le $span.EndIndex) { $item; break }
        }
    }
}

function Send-HeldInput($Search) {
    foreach ($name in @($Search.Spans.Keys)) {
        $language = $Search.Spans[$name][0].Language
        if ($Search.Sources.Contains($name)) { Send-SearchCode $Search $name $language }
        elseif ($Search.Seen.Contains($name)) { $Search.Spans.Remove($name) }
        else { Add-SearchFile $Search $name 'pipeline' $language }
    }
    if ($Search.IsListing) { Send-Listing $Search }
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

function Add-SearchFile($Search, [string] $File, [string] $Origin, [string] $Language) {
    if ($Search.ExcludePatterns -and (Test-Name $File $Search.ExcludePatterns)) { return }
    if ($Search.IncludePatterns -and -not (Test-Name $File $Search.IncludePatterns)) { return }
    if (-not $Search.Seen.Add($File)) { return }
    if ($Search.IsListing) { return $Search.Listed.Add(@{ Path = $File; Group = ''; IsFound = $Origin -ne 'name' }) }
    if ($Search.Languages.Count -eq 1 -and $Origin -ne 'folder') { $Language = $Search.Languages[0] }
    $fields = $Search.Fields
    if ($Language) { $fields += ',"language":' + (ConvertTo-JsonString $Language) }
    Add-Request $Search @{ Fields = $fields; Origin = $Origin } $File
}

function Test-Name([string] $File, [string[]] $Patterns) {
    $name = (Split-FullPath $File)[1]
    foreach ($pattern in $Patterns) { if ($name -like $pattern) { return $true } }
    $false
}

function Add-SearchTree($Search, [string] $Folder, [string] $Wildcard) {
    if ($Wildcard -eq '*') { $Wildcard = '' }
    if ($Wildcard -and $Search.Include) {
        Stop-Command $Search.Cmdlet 'InvalidRequest' "With -Recurse, give either the wildcard $Wildcard or -Include."
    }
    if ($Search.IsListing) { return $Search.Listed.Add(@{ Path = $Folder; Group = $Wildcard; Wildcard = $Wildcard }) }
    $scan = [ordered]@{ command = 'scan'; operation = $Search.Request.command; paths = $Folder; stream = $true }
    Send-ManyFiles $Search $scan $Wildcard $Folder
}

# Sends a request about many files, with the search's own fields and those that choose among them.
function Send-ManyFiles($Search, $Request, [string] $Wildcard, [string] $Subject) {
    $choice = [ordered]@{
        language       = $Search.Languages
        include        = if ($Wildcard) { $Wildcard } else { $Search.Include }
        exclude        = $Search.Exclude
        ignoreGlobCase = $true
        noIgnore       = $Search.NoIgnore
    }
    foreach ($fields in $Search.Request, $choice) {
        foreach ($name in $fields.Keys) { if (-not $Request.Contains($name)) { $Request[$name] = $fields[$name] } }
    }
    $ticket = @{ Fields = ConvertTo-JsonFields $Request; File = $Subject; Parts = [Collections.Queue]::new(); PartsKept = 0; PartsRead = 0 }
    # A rewrite that is sent again after a crash might be applied twice.
    if ($Request.write) { $ticket.Deaths = 1 }
    Add-Request $Search $ticket
}
