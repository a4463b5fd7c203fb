function Compare-LoraxCode {
    <#
    .SYNOPSIS
    Lists the definitions that differ between two git revisions, folders or files.

    .DESCRIPTION
    Outputs a Lorax.Change for each definition that was added, removed, renamed or moved, or whose signature or body
    changed, and one for each file with changes outside its definitions. Layout and comments do not count.

    .PARAMETER From
    The older side: a git revision such as HEAD, a range such as main...HEAD, a folder or a file.

    .PARAMETER To
    The newer side; by default the working tree.

    .PARAMETER Path
    Compares only these files and folders. Of two folders, they are relative to both.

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
    Compare-LoraxCode HEAD

    Lists what changed since the last commit.

    .EXAMPLE
    Compare-LoraxCode old src | Where-Object Change -In removed, renamed, signature

    Lists the changes between two folders that may break callers.

    .LINK
    Get-LoraxSegment
    #>
    [CmdletBinding()]
    [OutputType('Lorax.Change')]
    param(
        [Parameter(Mandatory, Position = 0)]
        [Alias('ReferencePath')]
        [string] $From,

        [Parameter(Position = 1)]
        [Alias('DifferencePath')]
        [string] $To,

        [Parameter(Position = 2)]
        [ValidateNotNullOrEmpty()]
        [string[]] $Path,

        [switch] $NoIgnore,

        [SupportsWildcards()]
        [string[]] $Include,

        [SupportsWildcards()]
        [string[]] $Exclude,

        [string[]] $Language,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 30
    )

    # The server tells revisions from paths, but knows nothing of ~ or of PowerShell's drives.
    $sides = foreach ($side in $From, $To) {
        if ($side -match '^~|^[^\\/]+:' -and (Test-Path -LiteralPath ($full = Resolve-FullPath $side $PSCmdlet))) { $full } else { $side }
    }
    $request = [ordered]@{ command = 'diff'; from = $sides[0]; to = $sides[1]; paths = $Path; folder = Get-CurrentFolder $PSCmdlet }
    $search = New-Search $PSCmdlet $TimeoutSeconds $request {
        param($Result)
        foreach ($change in $Result.changes) {
            [pscustomobject]@{
                PSTypeName       = 'Lorax.Change'
                Change           = $change.change
                Type             = $change.type
                Name             = $change.name
                QualifiedName    = $change.qualifiedName
                StartLine        = [int] $change.startLine
                EndLine          = [int] $change.endLine
                Signature        = $change.signature
                Parameters       = ConvertFrom-Parameter $change.parameters
                Path             = $change.file
                BeforeName       = $change.before.qualifiedName
                BeforeSignature  = $change.before.signature
                BeforeParameters = ConvertFrom-Parameter $change.before.parameters
                BeforePath       = $change.before.file
            }
        }
    }
    Send-ManyFiles $search ([ordered]@{})
    Complete-Search $search
}
