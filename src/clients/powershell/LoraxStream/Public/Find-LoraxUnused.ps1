function Find-LoraxUnused {
    <#
    .SYNOPSIS
    Finds the definitions that nothing uses.

    .DESCRIPTION
    Outputs a Lorax.Segment for each. Give it the whole project: a use in a file that is left out does not count.
    Exports, entry points, tests, overrides, and names that stand in a string or in a file that could not be read are
    kept; -Verbose counts them.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER IncludeExported
    Also lists exported definitions that the project itself does not use.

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
    Find-LoraxUnused src -Verbose

    Lists dead code, and says how much was kept and why.

    .LINK
    Find-LoraxReference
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

        [switch] $IncludeExported,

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
        $request = [ordered]@{ command = 'unused'; includeExported = [bool] $IncludeExported }
        $search = New-ProjectSearch $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            foreach ($group in $Result.kept) { $Search.Cmdlet.WriteVerbose("Kept $($group.count): $($group.reason)") }
            foreach ($segment in $Result.unused) {
                ConvertFrom-Segment ([pscustomobject]@{ segments = $segment; file = $segment.file; language = $segment.language }) $Search
            }
        }
    }

    process {
        # Among the files of some segments, what the other files use would seem unused.
        Assert-WholeFile $search $_
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        Complete-Search $search
    }
}
