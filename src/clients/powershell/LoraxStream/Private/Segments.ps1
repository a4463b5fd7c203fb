# From an outline's segments to Lorax.Segment objects.

function ConvertFrom-Segment($Result, $Search) {
    $segments = $Result.segments
    if ($Search.Spans.Count) { $segments = Select-InSpan $Search $Result.file $segments }
    $text = $Search.Sources[$Result.file]
    foreach ($segment in $segments) {
        $wanted = -not $Search.Names
        foreach ($pattern in $Search.Names) { if ($segment.name -like $pattern) { $wanted = $true } }
        if (-not $wanted) { continue }
        $properties = [ordered]@{
            PSTypeName    = 'Lorax.Segment'
            Type          = $segment.type
            Name          = $segment.name
            Parent        = $segment.parent
            StartLine     = [int] $segment.startLine
            EndLine       = [int] $segment.endLine
            LineCount     = [int] $segment.lineCount
            Signature     = $segment.signature
            Extends       = $segment.extends
            Exported      = [bool] $segment.exported
            Content       = $segment.content
            Language      = $Result.language
            Path          = $Result.file
            QualifiedName = $segment.qualifiedName
            StartIndex    = [int] $segment.startIndex
            EndIndex      = [int] $segment.endIndex
        }
        if ($Search.Detail) { Add-SegmentDetail $properties $segment }
        if ($segment.cell) { $properties.Cell = [int] $segment.cell }
        if ($text) { $properties.SourceText = $text }
        [pscustomobject] $properties
    }
}

function Add-SegmentDetail($Properties, $Segment) {
    $Properties.Doc = $Segment.doc
    $Properties.Parameters = ConvertFrom-Parameter $Segment.parameters
    $Properties.Aliases = ConvertTo-PrintableList $Segment.aliases
    $Properties.Complexity = if ($Segment.complexity) { [int] $Segment.complexity }
}

function ConvertFrom-Parameter($Parameters) {
    ConvertTo-PrintableList @(foreach ($parameter in $Parameters) {
            [pscustomobject]@{
                PSTypeName = 'Lorax.Parameter'
                Name       = $parameter.name
                Type       = $parameter.type
                Default    = $parameter.default
                Required   = [bool] $parameter.required
            }
        })
}
