function Test-LoraxSyntax {
    <#
    .SYNOPSIS
    Checks source files for syntax errors.

    .DESCRIPTION
    Outputs a Lorax.SyntaxResult for each file, with a Lorax.Diagnostic for each syntax error. Nothing is run.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER Quiet
    Outputs one Boolean: true if some file was checked, and all could be read and are valid.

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
    (Test-LoraxSyntax src -Recurse).Diagnostics

    Lists the syntax errors in a tree.

    .EXAMPLE
    if (Get-ChildItem *.ps1 | Test-LoraxSyntax -Quiet) { 'No syntax errors' }

    Tests some files at once.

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

        [Parameter(ParameterSetName = 'LiteralPath', Mandatory, ValueFromPipelineByPropertyName)]
        [Alias('PSPath', 'LP')]
        [string[]] $LiteralPath,

        [Parameter(ParameterSetName = 'Code', Mandatory)]
        [AllowEmptyString()]
        [string[]] $Code,

        [Parameter(ParameterSetName = 'ScriptBlock', Mandatory, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [scriptblock[]] $ScriptBlock,

        [switch] $Quiet,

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
                Diagnostics = ConvertTo-PrintableList $diagnostics
                Language    = $Result.language
                Path        = $Result.file
            }
        }
        $search.Quiet = [bool] $Quiet
    }

    process {
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        Complete-Search $search
        if ($Quiet) { $search.Answered -gt 0 -and -not $search.Failed }
    }
}
