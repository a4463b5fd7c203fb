function Get-LoraxTree {
    <#
    .SYNOPSIS
    Shows the syntax tree of some code.

    .DESCRIPTION
    Outputs a Lorax.TreeNode for each node, in source order, with the Type and Field that a query would name. Segments
    and nodes from the pipeline give their part of the tree.

    .PARAMETER Path
    Files and folders; by default the current folder. Wildcards are expanded unless a file has that very name.

    .PARAMETER LiteralPath
    Files and folders, with no wildcards.

    .PARAMETER Code
    The text to read, or its lines, in place of files. It is PowerShell unless -Language says otherwise.

    .PARAMETER ScriptBlock
    Script blocks to read, in place of files. Functions from Get-Command may be piped in too.

    .PARAMETER Depth
    The deepest level to list. The root has depth 0.

    .PARAMETER Anonymous
    Also lists keywords and punctuation.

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
    Get-LoraxTree -Code 'Get-Item $path'

    Shows the node types of a command.

    .EXAMPLE
    Get-LoraxSegment src -Recurse -Name Get-Report | Get-LoraxTree

    Shows the tree of one function.

    .LINK
    Get-LoraxLanguage
    #>
    [CmdletBinding(DefaultParameterSetName = 'Path')]
    [OutputType('Lorax.TreeNode')]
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

        [ValidateRange(0, 2147483647)]
        [int] $Depth,

        [switch] $Anonymous,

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
        $request = [ordered]@{ command = 'tree'; anonymous = [bool] $Anonymous }
        if ($PSBoundParameters.ContainsKey('Depth')) { $request.maxDepth = $Depth }
        $search = New-Search $PSCmdlet $TimeoutSeconds $request {
            param($Result, $Search)
            foreach ($node in Select-InSpan $Search $Result.file $Result.nodes) {
                [pscustomobject]@{
                    PSTypeName = 'Lorax.TreeNode'
                    Type       = $node.type
                    Field      = $node.field
                    Text       = $node.text
                    Depth      = [int] $node.depth
                    Named      = $node.named
                    Missing    = [bool] $node.missing
                    LineNumber = [int] $node.startPosition.row + 1
                    Column     = [int] $node.startPosition.column + 1
                    StartIndex = [int] $node.startIndex
                    EndIndex   = [int] $node.endIndex
                    Language   = $Result.language
                    Path       = $Result.file
                }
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
