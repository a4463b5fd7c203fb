function Select-LoraxNode {
    <#
    .SYNOPSIS
    Finds code by its syntax, as Select-String finds text.

    .DESCRIPTION
    Runs a tree-sitter query, and outputs a Lorax.Node for each capture: its text, its node's Type, its source line, as
    Parent the innermost definition that holds it, and as Within the qualified name of the function, method or class.
    Lines and columns count from 1. Among many files, those of a language that the query does not fit are skipped; it is
    an error if it fits none.

    .PARAMETER Query
    A tree-sitter query. Put it in single quotes.

    .PARAMETER Capture
    Keeps only the captures whose name matches one of these patterns. The @ may be left out.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Recurse
    Also reads the folders below, except what .gitignore names and dependency folders such as node_modules.

    .PARAMETER NoIgnore
    With -Recurse, reads those too.

    .PARAMETER Exclude
    Leaves out files and folders whose name matches one of these patterns.

    .PARAMETER Language
    Reads files as this language. In a folder, keeps only the files of this language.

    .PARAMETER TimeoutSeconds
    The time allowed for each file.

    .EXAMPLE
    Select-LoraxNode '((call_expression function: (identifier) @call) (#eq? @call "printf"))' src -Recurse

    Finds the calls of printf, but not the word in comments or strings.

    .EXAMPLE
    Get-ChildItem *.c | Select-LoraxNode '(return_statement) @return' | Group-Object Within

    Counts the return statements of each function.

    .LINK
    Get-LoraxSegment
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.Node')]
    param(
        [Parameter(Mandatory, Position = 0)]
        [string] $Query,

        [Parameter(ParameterSetName = 'Path', Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('FullName', 'FilePath', 'File')]
        [SupportsWildcards()]
        [ValidateNotNullOrEmpty()]
        [string[]] $Path = '.',

        [Parameter(ParameterSetName = 'LiteralPath', Mandatory)]
        [string[]] $LiteralPath,

        [SupportsWildcards()]
        [string[]] $Capture,

        [switch] $Recurse,

        [switch] $NoIgnore,

        [SupportsWildcards()]
        [string[]] $Exclude,

        [string] $Language,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 30
    )

    begin {
        $request = [ordered]@{ command = 'query'; query = "$Query"; context = @{ includeLine = $true } }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            foreach ($node in $Result.queryResults) {
                $wanted = -not $Search.Names
                foreach ($pattern in $Search.Names) { if ($node.name -like $pattern) { $wanted = $true } }
                if (-not $wanted) { continue }
                [pscustomobject]@{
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
            }
        }
        $written = @(foreach ($found in [regex]::Matches($Query, '(?<=@)[\w.?!-]+')) { $found.Value })
        $search.Names = @(foreach ($name in $Capture) {
            $patterns = @(ConvertTo-Pattern ($name -replace '^@'))
            if (-not $patterns.Where({ $written -like $_ })) { $PSCmdlet.WriteWarning("The query has no capture $name") }
            $patterns
        })
    }

    process {
        Add-SearchInput $search $Path $LiteralPath
    }

    end {
        Complete-Search $search
    }
}
