function Rename-LoraxSymbol {
    <#
    .SYNOPSIS
    Renames a function, class or other definition, and its uses.

    .DESCRIPTION
    Changes the definition and each reference that certainly means it, imports, exports and the module manifest
    included, and outputs a Lorax.Edit for each. It leaves possible references, strings and comments, and warns of each.
    With -WhatIf it outputs a unified diff, and changes nothing. It refuses a name that is taken or not valid, and
    checks every file before it writes any.

    .PARAMETER Name
    The present name, bare or qualified. With -Name left out, pipe in its segment.

    .PARAMETER NewName
    The new name.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER InputObject
    The segment to rename, or else the files to change.

    .PARAMETER IncludePossible
    Also changes the references that only may mean the definition.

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
    Rename-LoraxSymbol Get-Report Get-Summary src -WhatIf

    Shows what would change.

    .EXAMPLE
    Get-LoraxSegment src -Recurse -Name Send-Report | Rename-LoraxSymbol -NewName Send-Summary

    Renames one definition among several of that name.

    .LINK
    Find-LoraxReference
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path', SupportsShouldProcess)]
    [OutputType('Lorax.Edit', [string])]
    param(
        [Parameter(Position = 0)]
        [string] $Name,

        [Parameter(Mandatory, Position = 1)]
        [Alias('To')]
        [string] $NewName,

        [Parameter(ParameterSetName = 'Path', Position = 2)]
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

        [switch] $IncludePossible,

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
        $request = [ordered]@{ command = 'rename'; to = $NewName; includePossible = [bool] $IncludePossible }
        $search = New-ProjectSearch $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            foreach ($left in $Result.left) {
                Write-CallerWarning $Search.Cmdlet "$($left.file):$($left.line): Left a possible $($left.kind); -IncludePossible changes it"
            }
            foreach ($left in $Result.mentions) { Write-CallerWarning $Search.Cmdlet "$($left.file):$($left.line): Left a mention" }
            $Result.edits | Add-Member text $Result.definitions[0].name
            Read-EditResult $Search $Result $Result.edits
        }
        if ($Name) { $search.Subjects.Add(@{ name = $Name }) }
    }

    process {
        if ($search.Piped) { Add-SubjectInput $search $InputObject }
    }

    end {
        if ($search.Subjects.Count -gt 1) { Stop-Command $PSCmdlet 'InvalidRequest' "One definition can be renamed at a time, and $($search.Subjects.Count) were given." }
        if (-not (Add-SubjectPath $search $PSBoundParameters)) { return }
        if (Approve-Edit $search "Rename $($search.Subjects[0].name) to $NewName") { Complete-Search $search; Complete-Edit $search }
    }
}
