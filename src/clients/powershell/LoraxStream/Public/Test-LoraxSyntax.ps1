function Test-LoraxSyntax {
    <#
    .SYNOPSIS
    Checks source files for syntax errors.

    .DESCRIPTION
    Outputs a Lorax.SyntaxResult for each file, with Valid and the Diagnostics. The judge is the tree-sitter grammar,
    not the language's compiler.

    .PARAMETER Quiet
    Outputs only one Boolean: whether at least one file was checked, and all were readable and valid.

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
    (Test-LoraxSyntax src -Recurse).Diagnostics

    Lists the syntax errors in a tree.

    .EXAMPLE
    if (Test-LoraxSyntax main.c -Quiet) { 'Fine' }

    Uses the result as a condition.

    .LINK
    Get-LoraxSegment
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.SyntaxResult', [bool])]
    param(
        [Parameter(ParameterSetName = 'Path', Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('FullName', 'FilePath', 'File')]
        [SupportsWildcards()]
        [ValidateNotNullOrEmpty()]
        [string[]] $Path = '.',

        [Parameter(ParameterSetName = 'LiteralPath', Mandatory)]
        [string[]] $LiteralPath,

        [switch] $Quiet,

        [switch] $Recurse,

        [switch] $NoIgnore,

        [SupportsWildcards()]
        [string[]] $Exclude,

        [string] $Language,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 30
    )

    begin {
        $search = New-Search $PSCmdlet $TimeoutSeconds ([ordered]@{ command = 'check' }) {
            param($Result, $Search)
            if (-not $Result.valid) { $Search.Failed = $true }
            if ($Search.Quiet) { return }
            $diagnostics = foreach ($diagnostic in $Result.diagnostics) {
                [pscustomobject]@{
                    PSTypeName = 'Lorax.Diagnostic'
                    LineNumber = [int] $diagnostic.line
                    Column     = [int] $diagnostic.column
                    Message    = $diagnostic.message
                    Path       = $Result.file
                }
            }
            [pscustomobject]@{
                PSTypeName  = 'Lorax.SyntaxResult'
                Valid       = $Result.valid
                Diagnostics = @($diagnostics)
                Language    = $Result.language
                Path        = $Result.file
            }
        }
        $search.Quiet = [bool] $Quiet
    }

    process {
        Add-SearchInput $search $Path $LiteralPath
    }

    end {
        Complete-Search $search
        if ($Quiet) { $search.Answered -gt 0 -and -not $search.Failed }
    }
}
