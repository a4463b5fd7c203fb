function Invoke-LoraxRule {
    <#
    .SYNOPSIS
    Checks code against rules, and applies their fixes.

    .DESCRIPTION
    Outputs a Lorax.Finding for each place that breaks a rule. Rules are YAML files in ast-grep's format.

    .PARAMETER Rule
    Rule files, folders of them, or an sgconfig.yml; by default the nearest sgconfig.yml.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER Since
    Keeps only findings on lines that changed since this git revision.

    .PARAMETER Fix
    Applies the rules' fixes, and marks those findings as Fixed. With -WhatIf it outputs a unified diff instead.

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
    Invoke-LoraxRule rules src -Recurse | Where-Object Severity -In error, warning

    Lists the graver findings.

    .EXAMPLE
    Invoke-LoraxRule rules src -Recurse -Fix -WhatIf

    Shows what the fixes would change.

    .LINK
    Edit-LoraxCode
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path', SupportsShouldProcess)]
    [OutputType('Lorax.Finding', [string])]
    param(
        [Parameter(Position = 0)]
        [Alias('Rules', 'RulePath')]
        [SupportsWildcards()]
        [string[]] $Rule,

        [Parameter(ParameterSetName = 'Path', Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)]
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

        [string] $Since,

        [Alias('Write')]
        [switch] $Fix,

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
        $rules = foreach ($each in $Rule) {
            $full = Resolve-FullPath $each $PSCmdlet
            $found = Resolve-Wildcard $full
            if ($found) { $found } else { $full }
        }
        $request = [ordered]@{ command = 'lint'; rules = $rules; since = $Since; folder = Get-CurrentFolder $PSCmdlet }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            if ($Search.Edits) { Read-EditResult $Search $Result $Result.findings }
            else { foreach ($finding in Select-Listed $Search $Result.findings) { ConvertFrom-Finding $finding } }
        }
    }

    process {
        if ($Fix) { Assert-WholeFile $search $_ }
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        if (-not $Fix) { return Complete-Search $search }
        if (-not (Approve-Edit $search "Apply the rules' fixes")) { return }
        $search.Request.diff = $search.Edits.IsPreview
        Complete-Search $search
        Complete-Edit $search {
            param($Finding, $IsMade)
            ConvertFrom-Finding $Finding $IsMade
        }
    }
}
