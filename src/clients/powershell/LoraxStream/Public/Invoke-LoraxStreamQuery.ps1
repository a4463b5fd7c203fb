function Invoke-LoraxStreamQuery {
    <#
    .SYNOPSIS
    Sends parse, query or ping requests to a parser session.

    .DESCRIPTION
    Outputs one of the protocol's response objects for each file, in the order of the input, while later files are
    being parsed. A file that fails gives a response whose status is 'error'. A timeout also writes an error record.

    .PARAMETER SessionId
    The session to use. The default one starts by itself; any other must have been started.

    .PARAMETER Command
    parse, query or ping. The default is query if there is a -Query, and otherwise parse.

    .PARAMETER FilePath
    The file. Wildcards are not expanded: pipe from Get-ChildItem.

    .PARAMETER Query
    A tree-sitter query.

    .PARAMETER Context
    A hashtable that narrows the result, such as @{ Elements = 'function'; includeContent = $false }.

    .PARAMETER TimeoutSeconds
    How long to wait for each response.

    .EXAMPLE
    (Invoke-LoraxStreamQuery -File main.c).result.segments

    Lists the definitions in a file.

    .EXAMPLE
    Get-ChildItem *.c | Invoke-LoraxStreamQuery -Query '(call_expression function: (identifier) @callee)'

    Runs a query on many files, on all cores.

    .LINK
    Get-LoraxSegment

    .LINK
    Start-LoraxStreamParser
    #>
    [CmdletBinding()]
    [OutputType([pscustomobject])]
    param(
        [ValidateNotNullOrEmpty()]
        [string] $SessionId = 'default',

        [ValidateSet('parse', 'query', 'ping')]
        [string] $Command,

        [Parameter(ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('FullName', 'Path', 'File')]
        [string[]] $FilePath,

        [string] $Query,

        [object] $Context,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 30
    )

    begin {
        $call = New-Call $PSCmdlet $SessionId $TimeoutSeconds {
            param($Responses, $Tickets)
            foreach ($response in $Responses) {
                $response
                if ($response.status -ne 'error' -or $response.error.code -ne 'Timeout') { continue }
                $Tickets[0].Call.Cmdlet.WriteError((New-ErrorRecord $response.error))
            }
        }
        $name = if ($Command) { $Command.ToLowerInvariant() } elseif ($Query) { 'query' } else { 'parse' }
        $request = [ordered]@{ command = $name }
        if ($name -eq 'query') { $request.query = "$Query" }
        if ($name -ne 'ping') {
            $request.context = $Context
            if ((Get-Session $SessionId).Connections[0].Server.Extended) { $request.timeoutMs = $call.TimeoutMs }
        }
        $fields = ConvertTo-JsonFields $request
    }

    process {
        if ($name -eq 'ping' -or -not $FilePath) { return Add-Request $call @{ Fields = $fields } }
        foreach ($path in $FilePath) { Add-Request $call @{ Fields = $fields } $path }
    }

    end {
        Complete-Call $call
    }
}
