function Find-LoraxReference {
    <#
    .SYNOPSIS
    Finds where a function, class or other definition is used.

    .DESCRIPTION
    Outputs a Lorax.Reference for each call, import, export or other use. Its Certainty is resolved if scopes, imports
    and aliases decide that the definition is meant, and possible if only the name matches. Parameters and variables of
    the same name are no references.

    .PARAMETER Name
    Names, bare or qualified, such as Get-Report or Job.Run.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER InputObject
    Segments or names to look for, or else the files and script blocks to look in.

    .PARAMETER Depth
    2 adds the callers of the callers, and so on.

    .PARAMETER Recurse
    Changes nothing: the answer needs the whole project, so the folders below are always read.

    .PARAMETER NoIgnore
    Also reads what git ignores, and dependency folders such as node_modules.

    .PARAMETER Include
    Keeps only files whose name matches one of these patterns, in any letter case.

    .PARAMETER Exclude
    Leaves out files and folders whose name matches one of these patterns, in any letter case.

    .PARAMETER Language
    Keeps only the files of these languages. With one, named and piped files are read as that language.

    .PARAMETER TimeoutSeconds
    The time allowed for each file.

    .EXAMPLE
    Find-LoraxReference Get-Report src -Depth 2

    Finds who calls a function, and who calls those.

    .EXAMPLE
    Get-LoraxSegment src -Recurse -Name 'Get-*' | Find-LoraxReference | Group-Object Target

    Counts the uses of some functions.

    .LINK
    Find-LoraxUnused
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.Reference')]
    param(
        [Parameter(Position = 0)]
        [string[]] $Name,

        [Parameter(ParameterSetName = 'Path', Position = 1)]
        [SupportsWildcards()]
        [ValidateNotNullOrEmpty()]
        [string[]] $Path = '.',

        [Parameter(ParameterSetName = 'LiteralPath', Mandatory)]
        [Alias('PSPath', 'LP')]
        [string[]] $LiteralPath,

        [Parameter(ParameterSetName = 'Code', Mandatory)]
        [AllowEmptyString()]
        [string[]] $Code,

        [Parameter(ValueFromPipeline)]
        [psobject] $InputObject,

        [ValidateRange(1, 100)]
        [int] $Depth = 1,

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
        $search = New-ProjectSearch $PSCmdlet $TimeoutSeconds ([ordered]@{ command = 'references'; depth = $Depth }) {
            param($Result)
            foreach ($reference in $Result.references) { ConvertFrom-Reference $reference }
        }
        foreach ($each in $Name) { $search.Subjects.Add(@{ name = $each }) }
    }

    process {
        if ($search.Piped) { Add-SubjectInput $search $InputObject }
    }

    end {
        if (Add-SubjectPath $search $PSBoundParameters) { Complete-Search $search }
    }
}
