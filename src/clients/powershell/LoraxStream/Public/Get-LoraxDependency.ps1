function Get-LoraxDependency {
    <#
    .SYNOPSIS
    Lists the modules and files that code imports.

    .DESCRIPTION
    Outputs a Lorax.Dependency for each import, include or dot-sourced script: the Module as it is written, and as
    ResolvedPath the file that it means, if that is in the project. InCycle tells that the file leads back to the one
    that imports it.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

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
    Get-LoraxDependency src

    Lists the imports under a folder.

    .EXAMPLE
    Get-LoraxDependency | Where-Object { -not $_.ResolvedPath } | Group-Object Module

    Counts the imports from outside the project.

    .LINK
    Find-LoraxReference
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.Dependency')]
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
        $search = New-ProjectSearch $PSCmdlet $TimeoutSeconds ([ordered]@{ command = 'dependencies' }) {
            param($Result, $Search)
            foreach ($import in Select-Listed $Search $Result.imports) {
                $properties = [ordered]@{
                    PSTypeName   = 'Lorax.Dependency'
                    Module       = $import.module
                    ResolvedPath = $import.resolved
                    InCycle      = [bool] $import.inCycle
                }
                Complete-Place $properties $import
            }
        }
    }

    process {
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        Complete-Search $search
    }
}
