function Get-LoraxSegment {
    <#
    .SYNOPSIS
    Lists the functions, classes and other definitions in source files.

    .DESCRIPTION
    Outputs a Lorax.Segment for each definition, in source order, with its lines and its text. Other commands take these
    from the pipeline, and then look only inside them.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER Type
    Keeps only these types, such as function or class.

    .PARAMETER Name
    Keeps only definitions whose name matches one of these patterns, in any letter case.

    .PARAMETER Detail
    Adds Doc, Parameters, Aliases and Complexity, and also lists fields, enum members and tests. It parses every
    function body, so it is slower.

    .PARAMETER Recurse
    Also reads the folders below, except what git ignores and dependency folders such as node_modules.

    .PARAMETER NoIgnore
    With -Recurse, reads those too.

    .PARAMETER Include
    Keeps only files whose name matches one of these patterns, in any letter case.

    .PARAMETER Exclude
    Leaves out files and folders whose name matches one of these patterns, in any letter case.

    .PARAMETER Language
    Keeps only the files of these languages. With one, named and piped files are read as that language.

    .PARAMETER TimeoutSeconds
    The time allowed for each file.

    .EXAMPLE
    Get-LoraxSegment src -Recurse -Type function, method

    Outlines a tree.

    .EXAMPLE
    (Get-ChildItem *.ps1 | Get-LoraxSegment -Name 'Get-*').Content

    Shows the code of some definitions.

    .EXAMPLE
    Get-LoraxSegment -Recurse -Type function -Detail | Where-Object { -not $_.Doc -or $_.Complexity -gt 20 }

    Finds the functions that lack help, or have many branches.

    .EXAMPLE
    { function Get-Answer { 42 } } | Get-LoraxSegment

    Outlines a script block.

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

        [Parameter(ParameterSetName = 'LiteralPath', Mandatory, ValueFromPipelineByPropertyName)]
        [Alias('PSPath', 'LP')]
        [string[]] $LiteralPath,

        [Parameter(ParameterSetName = 'Code', Mandatory)]
        [AllowEmptyString()]
        [string[]] $Code,

        [Parameter(ParameterSetName = 'ScriptBlock', Mandatory, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [scriptblock[]] $ScriptBlock,

        [string[]] $Type,

        [SupportsWildcards()]
        [string[]] $Name,

        [switch] $Detail,

        [switch] $Recurse,

        [switch] $NoIgnore,

        [SupportsWildcards()]
        [string[]] $Include,

        [SupportsWildcards()]
        [string[]] $Exclude,

        [string[]] $Language,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 30
    )

    begin {
        $request = [ordered]@{ command = 'parse' }
        if ($Type -or $Detail) { $request.context = @{} }
        if ($Type) { $request.context.filters = $Type }
        if ($Detail) { $request.context.detail = $true }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request ${function:ConvertFrom-Segment}
        $search.Names = @(ConvertTo-Pattern $Name)
        $search.Detail = $Detail
    }

    process {
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        Complete-Search $search
    }
}
