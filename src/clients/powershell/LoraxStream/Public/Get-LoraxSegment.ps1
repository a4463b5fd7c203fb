function Get-LoraxSegment {
    <#
    .SYNOPSIS
    Lists the functions, classes and other definitions in source files.

    .DESCRIPTION
    Outputs a Lorax.Segment for each definition, in source order, with its lines and its text.

    .PARAMETER Type
    Keeps only these types, such as function or class.

    .PARAMETER Name
    Keeps only definitions whose name matches one of these patterns, in any letter case.

    .PARAMETER Detail
    Adds Doc, Parameters, Aliases and Complexity, and also lists fields, enum members and tests. It parses every
    function body, so it is slower.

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
    Get-LoraxSegment src -Recurse -Type function, method

    Outlines a tree.

    .EXAMPLE
    (Get-ChildItem *.c | Get-LoraxSegment -Name 'ma*').Content

    Shows the code of some definitions.

    .EXAMPLE
    Get-LoraxSegment -Recurse -Type function -Detail | Where-Object { -not $_.Doc -or $_.Complexity -gt 20 }

    Finds the functions that lack help, or have many branches.

    .LINK
    Select-LoraxNode
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.Segment')]
    param(
        [Parameter(ParameterSetName = 'Path', Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('FullName', 'FilePath', 'File')]
        [SupportsWildcards()]
        [ValidateNotNullOrEmpty()]
        [string[]] $Path = '.',

        [Parameter(ParameterSetName = 'LiteralPath', Mandatory)]
        [string[]] $LiteralPath,

        [string[]] $Type,

        [SupportsWildcards()]
        [string[]] $Name,

        [switch] $Detail,

        [switch] $Recurse,

        [switch] $NoIgnore,

        [SupportsWildcards()]
        [string[]] $Exclude,

        [string] $Language,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 30
    )

    begin {
        $request = [ordered]@{ command = 'parse' }
        if ($Type -or $Detail) { $request.context = @{} }
        if ($Type) { $request.context.filters = $Type }
        if ($Detail) { $request.context.detail = $true }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            foreach ($segment in $Result.segments) {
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
                [pscustomobject] $properties
            }
        }
        $search.Names = @(ConvertTo-Pattern $Name)
        $search.Detail = $Detail
    }

    process {
        Add-SearchInput $search $Path $LiteralPath
    }

    end {
        Complete-Search $search
    }
}
