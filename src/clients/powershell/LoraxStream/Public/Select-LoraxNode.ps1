function Select-LoraxNode {
    <#
    .SYNOPSIS
    Finds code by its syntax, as Select-String finds text.

    .DESCRIPTION
    Outputs a Lorax.Node for each match of a pattern, or each capture of a tree-sitter query: its Text, its source Line,
    and as Within the qualified name of the function, method or class that holds it. Lines and columns count from 1.
    Segments and nodes from the pipeline are searched alone. Among many files, those of a language that the search does
    not fit are skipped; it is an error if it fits none.

    .PARAMETER Query
    A tree-sitter query. Put it in single quotes. Get-LoraxTree shows the node types.

    .PARAMETER QueryFile
    A file with the query.

    .PARAMETER Pattern
    Code to look for, in which $NAME stands for any one node and $$$NAME for any number. Put it in single quotes. The
    nodes then have Variables.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER Capture
    Keeps only the captures whose name matches one of these patterns. The @ may be left out.

    .PARAMETER Context
    Adds this many lines before and after each node. Of two numbers, the first is for before.

    .PARAMETER Quiet
    Outputs one Boolean: whether anything was found.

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
    Select-LoraxNode -Pattern 'Invoke-Expression $CODE' src -Recurse

    Finds the calls of Invoke-Expression and of its alias, but not the word in comments or strings.

    .EXAMPLE
    Get-ChildItem *.ps1 | Select-LoraxNode '(command_name) @name' | Group-Object Within

    Counts the commands of each function.

    .EXAMPLE
    Get-LoraxSegment src -Recurse -Name Send-Report | Select-LoraxNode '(variable) @v' -Context 1

    Shows the variables of one function.

    .LINK
    Get-LoraxTree
    #>
    [CmdletBinding(DefaultParameterSetName = 'QueryPath')]
    [OutputType('Lorax.Node', [bool])]
    param(
        [Parameter(ParameterSetName = 'QueryPath', Mandatory, Position = 0)]
        [Parameter(ParameterSetName = 'QueryLiteralPath', Mandatory, Position = 0)]
        [Parameter(ParameterSetName = 'QueryCode', Mandatory, Position = 0)]
        [Parameter(ParameterSetName = 'QueryScriptBlock', Mandatory, Position = 0)]
        [string] $Query,

        [Parameter(ParameterSetName = 'QueryFilePath', Mandatory)]
        [Parameter(ParameterSetName = 'QueryFileLiteralPath', Mandatory)]
        [Parameter(ParameterSetName = 'QueryFileCode', Mandatory)]
        [Parameter(ParameterSetName = 'QueryFileScriptBlock', Mandatory)]
        [string] $QueryFile,

        [Parameter(ParameterSetName = 'PatternPath', Mandatory)]
        [Parameter(ParameterSetName = 'PatternLiteralPath', Mandatory)]
        [Parameter(ParameterSetName = 'PatternCode', Mandatory)]
        [Parameter(ParameterSetName = 'PatternScriptBlock', Mandatory)]
        [string] $Pattern,

        [Parameter(ParameterSetName = 'QueryPath', Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Parameter(ParameterSetName = 'QueryFilePath', Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Parameter(ParameterSetName = 'PatternPath', Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('FullName', 'FilePath', 'File')]
        [SupportsWildcards()]
        [ValidateNotNullOrEmpty()]
        [string[]] $Path = '.',

        [Parameter(ParameterSetName = 'QueryLiteralPath', Mandatory, ValueFromPipelineByPropertyName)]
        [Parameter(ParameterSetName = 'QueryFileLiteralPath', Mandatory, ValueFromPipelineByPropertyName)]
        [Parameter(ParameterSetName = 'PatternLiteralPath', Mandatory, ValueFromPipelineByPropertyName)]
        [Alias('PSPath', 'LP')]
        [string[]] $LiteralPath,

        [Parameter(ParameterSetName = 'QueryCode', Mandatory)]
        [Parameter(ParameterSetName = 'QueryFileCode', Mandatory)]
        [Parameter(ParameterSetName = 'PatternCode', Mandatory)]
        [AllowEmptyString()]
        [string[]] $Code,

        [Parameter(ParameterSetName = 'QueryScriptBlock', Mandatory, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Parameter(ParameterSetName = 'QueryFileScriptBlock', Mandatory, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Parameter(ParameterSetName = 'PatternScriptBlock', Mandatory, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [scriptblock[]] $ScriptBlock,

        [SupportsWildcards()]
        [string[]] $Capture,

        [ValidateCount(1, 2)]
        [ValidateRange(0, 2147483647)]
        [int[]] $Context,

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
        if ($QueryFile) { $Query = Read-TextFile $PSCmdlet $QueryFile }
        $request = [ordered]@{ command = 'query'; query = $Query; context = @{ includeLine = $true } }
        if ($Pattern) { $request = [ordered]@{ command = 'search'; pattern = $Pattern } }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            $nodes = if ($Search.IsListing) { ConvertFrom-Match $Search $Result } else { ConvertFrom-Capture $Search $Result }
            if ($nodes) { $Search.Found = $true }
            if ($Search.Quiet) { return }
            if ($Search.Context) { Add-NodeContext $Search $nodes }
            $nodes
        }
        $search.Quiet = [bool] $Quiet
        $search.Context = $Context
        $written = @(foreach ($found in [regex]::Matches($Query, '(?<=@)[\w.?!-]+')) { $found.Value })
        $search.Names = @(foreach ($name in $Capture) {
            $patterns = @(ConvertTo-Pattern ($name -replace '^@'))
            if (-not $patterns.Where({ $written -like $_ })) { $PSCmdlet.WriteWarning("The query has no capture $name") }
            $patterns
        })
    }

    process {
        Add-SearchInput $search $PSBoundParameters $_
    }

    end {
        Complete-Search $search
        if ($Quiet) { [bool] $search.Found }
    }
}
