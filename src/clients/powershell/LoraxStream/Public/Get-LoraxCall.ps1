function Get-LoraxCall {
    <#
    .SYNOPSIS
    Lists calls and constructions.

    .DESCRIPTION
    Outputs a Lorax.Call for each, with the called Name, and as Within the function, method or class that makes it.
    Comments, strings and definitions are no calls. Segments from the pipeline give the calls inside them.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER Name
    Keeps only calls of these names or patterns. A single plain name is fastest, compares as its language does, and may
    have a receiver, as in os.open.

    .PARAMETER Caller
    Keeps only calls directly in this function, method or class.

    .PARAMETER Resolve
    Adds Target, TargetPath and TargetLine, where scopes and imports decide which definition is called.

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
    Get-LoraxCall src -Recurse -Name Get-Report

    Finds the calls of a function.

    .EXAMPLE
    Get-LoraxSegment src -Recurse -Name Send-Report | Get-LoraxCall

    Lists what a function calls.

    .EXAMPLE
    Get-LoraxCall -Recurse | Group-Object Name | Sort-Object Count -Descending

    Ranks what is called.

    .LINK
    Get-LoraxSegment
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.Call')]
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

        [SupportsWildcards()]
        [string[]] $Name,

        [string] $Caller,

        [switch] $Resolve,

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
        $isPlain = $Name.Count -eq 1 -and -not (Test-Wildcard $Name[0])
        $request = [ordered]@{ command = 'calls'; name = $(if ($isPlain) { $Name[0] }); caller = $Caller; resolve = [bool] $Resolve }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            foreach ($call in Select-Listed $Search $Result.calls) {
                $wanted = -not $Search.Names
                foreach ($pattern in $Search.Names) { if ($call.name -like $pattern) { $wanted = $true } }
                if (-not $wanted) { continue }
                $properties = [ordered]@{
                    PSTypeName = 'Lorax.Call'
                    Name       = $call.name
                    Receiver   = $call.receiver
                    Within     = $call.within
                }
                if ($Search.JoinsFiles) {
                    $properties.Target = $call.target.qualifiedName
                    $properties.TargetPath = $call.target.file
                    $properties.TargetLine = if ($call.target) { [int] $call.target.line }
                }
                Complete-Place $properties $call
            }
        }
        $search.Names = @(if (-not $isPlain) { ConvertTo-Pattern $Name })
        $search.JoinsFiles = [bool] $Resolve
    }

    process {
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        Complete-Search $search
    }
}
