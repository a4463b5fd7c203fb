function Edit-LoraxCode {
    <#
    .SYNOPSIS
    Rewrites code by example.

    .DESCRIPTION
    Replaces each match of a pattern, and outputs a Lorax.Edit for each replacement that was made. With -WhatIf it
    outputs a unified diff, and changes nothing. Every other byte of a file stays. A file that would gain a syntax
    error, or cannot be changed safely, is left alone and gives an error. For -Code and script blocks, it outputs the
    new text.

    .PARAMETER Pattern
    Code to look for, in which $NAME stands for any one node and $$$NAME for any number. Put it in single quotes.

    .PARAMETER Rewrite
    What to put in its place. It may use the pattern's names. An empty text removes the match.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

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
    Edit-LoraxCode '$X -eq $null' '$null -eq $X' src -Recurse -WhatIf

    Shows what would change.

    .EXAMPLE
    Get-ChildItem *.ps1 | Edit-LoraxCode 'Write-Host $$$ARGS' 'Write-Information $$$ARGS'

    Changes the scripts of the current folder.

    .LINK
    Select-LoraxNode
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path', SupportsShouldProcess)]
    [OutputType('Lorax.Edit', [string])]
    param(
        [Parameter(Mandatory, Position = 0)]
        [string] $Pattern,

        [Parameter(Mandatory, Position = 1)]
        [Alias('Replacement')]
        [AllowEmptyString()]
        [string] $Rewrite,

        [Parameter(ParameterSetName = 'Path', Position = 2, ValueFromPipeline, ValueFromPipelineByPropertyName)]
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
        $search = New-Search $PSCmdlet $TimeoutSeconds ([ordered]@{ command = 'search'; pattern = $Pattern; rewrite = $Rewrite }) {
            param($Result, $Search)
            Read-EditResult $Search $Result $Result.matches
        }
    }

    process {
        Assert-WholeFile $search $_
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        if (Approve-Edit $search "Rewrite $Pattern") { Complete-Search $search; Complete-Edit $search }
    }
}
