# From a query's captures and a pattern's matches to Lorax.Node objects.

function ConvertFrom-Capture($Search, $Result) {
    $captures = $Result.queryResults
    if ($Search.Spans.Count) { $captures = Select-InSpan $Search $Result.file $captures }
    $text = $Search.Sources[$Result.file]
    foreach ($node in $captures) {
        $wanted = -not $Search.Names
        foreach ($pattern in $Search.Names) { if ($node.name -like $pattern) { $wanted = $true } }
        if (-not $wanted) { continue }
        $properties = [ordered]@{
            PSTypeName    = 'Lorax.Node'
            Capture       = $node.name
            Text          = $node.text
            Line          = $node.lineText
            Parent        = $node.parent
            Within        = $node.within
            Type          = $node.type
            LineNumber    = [int] $node.startPosition.row + 1
            Column        = [int] $node.startPosition.column + 1
            EndLineNumber = [int] $node.endPosition.row + 1
            EndColumn     = [int] $node.endPosition.column + 1
            StartIndex    = [int] $node.startIndex
            EndIndex      = [int] $node.endIndex
            Match         = [int] $node.match
            Language      = $Result.language
            Path          = $Result.file
        }
        if ($node.cell) { $properties.Cell = [int] $node.cell }
        if ($text) { $properties.SourceText = $text }
        [pscustomobject] $properties
    }
}

function ConvertFrom-Match($Search, $Result) {
    foreach ($match in Select-Listed $Search $Result.matches) {
        $variables = [ordered]@{}
        foreach ($variable in $match.variables.PSObject.Properties) { $variables[$variable.Name] = $variable.Value }
        $properties = [ordered]@{
            PSTypeName    = 'Lorax.Node'
            Text          = $match.text
            Variables     = $variables
            Line          = $match.lineText
            Within        = $match.within
            LineNumber    = [int] $match.line
            Column        = [int] $match.column
            EndLineNumber = [int] $match.endLine
            EndColumn     = [int] $match.endColumn
            StartIndex    = [int] $match.startIndex
            EndIndex      = [int] $match.endIndex
            Language      = $match.language
            Path          = $match.file
        }
        if ($match.cell) { $properties.Cell = [int] $match.cell }
        if ($Search.Sources[$match.file]) { $properties.SourceText = $Search.Sources[$match.file] }
        [pscustomobject] $properties
    }
}

# Gives each node a Context with PreContext and PostContext, read as Select-String reads them.
function Add-NodeContext($Search, $Nodes) {
    $before, $after = $Search.Context[0], $Search.Context[-1]
    $file = $null
    foreach ($node in $Nodes) {
        if ($node.Path -cne $file) {
            $file = $node.Path
            $read = if ($node.SourceText) { $node.SourceText -split '\r\n?|\n' } else { Get-Content -LiteralPath $file -ReadCount 0 }
            $lines = [Collections.Generic.List[string]] [string[]] $read
        }
        $index = [Math]::Min($node.LineNumber, $lines.Count) - 1
        $first = [Math]::Max(0, $index - $before)
        $context = [pscustomobject]@{
            PreContext  = $lines.GetRange($first, $index - $first).ToArray()
            PostContext = $lines.GetRange($index + 1, [Math]::Min($after, $lines.Count - $index - 1)).ToArray()
        }
        $node.PSObject.Properties.Add([psnoteproperty]::new('Context', $context))
    }
}
