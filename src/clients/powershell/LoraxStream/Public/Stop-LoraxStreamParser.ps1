function Stop-LoraxStreamParser {
    <#
    .SYNOPSIS
    Stops a parser session and returns its statistics.

    .DESCRIPTION
    Asks the server to shut down, and kills it if it has not exited in time. FilesProcessed and Errors count the
    responses that this session passed on. ParserStats is the server's own count, and is empty if it gave none.

    .PARAMETER SessionId
    The session to stop.

    .PARAMETER TimeoutSeconds
    How long the server may take to exit.

    .EXAMPLE
    Start-LoraxStreamParser -SessionId once | Stop-LoraxStreamParser

    Stops a session, and shows what it did.

    .LINK
    Start-LoraxStreamParser
    #>
    [CmdletBinding()]
    [OutputType('Lorax.SessionSummary')]
    param(
        [Parameter(ValueFromPipeline)]
        [ValidateNotNullOrEmpty()]
        [string] $SessionId = 'default',

        [ValidateRange(0, 2147483647)]
        [double] $TimeoutSeconds = 5
    )

    process {
        $session = $script:Sessions[$SessionId]
        if (-not $session) { return $PSCmdlet.WriteWarning("Parser session '$SessionId' not found.") }

        $server = $session.Connections[0].Server
        $deadline = $script:Clock.ElapsedMilliseconds + $TimeoutSeconds * 1000
        try {
            Stop-EndedCall $session.Connections[0]
            $farewell = Request-Directly $server '"command":"shutdown"' $deadline
            # Some servers wait for the end of their input.
            if ($server.Writing.IsCompleted) { $server.Input.Dispose() }
            while (-not $server.Process.WaitForExit($script:WaitSliceMs)) {
                if ($script:Clock.ElapsedMilliseconds -lt $deadline) { continue }
                $PSCmdlet.WriteWarning("The parser of session '$SessionId' did not exit within $TimeoutSeconds seconds, and was killed.")
                break
            }
        }
        finally {
            Close-Session $session
            $fallback = $script:Sessions[$script:FallbackSessionId]
            if ($fallback -and $SessionId -eq 'default') { Close-Session $fallback }
        }

        [pscustomobject]@{
            PSTypeName      = 'Lorax.SessionSummary'
            SessionId       = $session.Id
            DurationSeconds = ($script:Clock.ElapsedMilliseconds - $session.StartedAt) / 1000.0
            FilesProcessed  = $session.FilesProcessed
            Errors          = $session.Errors
            ParserStats     = $farewell.finalStats
        }
    }
}
