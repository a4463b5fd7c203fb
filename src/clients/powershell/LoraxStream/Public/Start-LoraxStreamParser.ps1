function Start-LoraxStreamParser {
    <#
    .SYNOPSIS
    Starts a parser session.

    .DESCRIPTION
    Starts loraxd, and returns the session's id once it has answered a ping. If the session is already running, it
    warns and returns the id. The default session also starts by itself when a command first needs it.

    .PARAMETER SessionId
    The session's name. Each session has its own process.

    .PARAMETER ParserScript
    Another server to start in place of loraxd. A .js file is run with node, and anything else directly.

    .PARAMETER TimeoutSeconds
    How long to wait for the answer to the ping.

    .EXAMPLE
    Start-LoraxStreamParser -SessionId batch

    Starts a session beside the default one.

    .LINK
    Invoke-LoraxStreamQuery

    .LINK
    Stop-LoraxStreamParser
    #>
    [CmdletBinding()]
    [OutputType([string])]
    param(
        [ValidateNotNullOrEmpty()]
        [string] $SessionId = 'default',

        [string] $ParserScript,

        [ValidateRange(0.001, 2147483647)]
        [double] $TimeoutSeconds = 5
    )

    $session = $script:Sessions[$SessionId]
    try {
        if (-not $session) {
            $session = Open-Session $SessionId $ParserScript $TimeoutSeconds
            $PSCmdlet.WriteVerbose("Started $($session.Launch.Name) as process $($session.Connections[0].Server.Process.Id).")
            return $SessionId
        }
    }
    catch { $PSCmdlet.ThrowTerminatingError((New-StartError $_ $SessionId)) }

    $connection = $session.Connections[0]
    if ($connection.Server.Process.HasExited) { Restore-Connection $connection $PSCmdlet }
    else { $PSCmdlet.WriteWarning("Parser session '$SessionId' is already running.") }
    $SessionId
}
