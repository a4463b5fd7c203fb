# A connection outlives its server: tickets are waited for, given up and sent again here.

$script:InterruptedExitCode = 130

function Open-Connection($Session) {
    $connection = @{ Session = $Session; Server = Start-Server $Session.Launch $Session.StartSeconds }
    $Session.Connections.Add($connection)
    $connection
}

# Starts a new server, and sends it every request that is still wanted.
function Reset-Connection($Connection) {
    $old = $Connection.Server
    Close-Server $old
    $new = Start-Server $Connection.Session.Launch $Connection.Session.StartSeconds
    $Connection.Server = $new
    foreach ($ticket in $old.Pending) {
        if ($ticket.Abandoned -or $ticket.Answer) { continue }
        $ticket.PartsRead = 0
        Send-Ticket $new $ticket
    }
}

# Replaces a server that died. The request that was first in line for two deaths is taken to be their cause.
function Restore-Connection($Connection, $Cmdlet) {
    $server = $Connection.Server
    $reason = Get-ExitReason $server
    if ($server.Pending.Count -gt 0) {
        $suspect = $server.Pending.Peek()
        if (++$suspect.Deaths -ge 2) { Set-Failure $suspect 'Internal' "The parser died twice on this request: $reason" }
    }
    Reset-Connection $Connection
    # Node does not keep Ctrl+C ignored, and the user knows of that one.
    if ($server.Process.ExitCode -ne $script:InterruptedExitCode) {
        $Cmdlet.WriteWarning("The parser of session '$($Connection.Session.Id)' died and was restarted: $reason")
    }
}

# Gives up some tickets. Their answers are still read, to keep the order, and then dropped.
function Revoke-Ticket($Server, [object[]] $Tickets) {
    $unanswered = @(foreach ($ticket in $Tickets) { if (-not $ticket.Answer -and -not $ticket.Abandoned) { $ticket } })
    foreach ($ticket in $unanswered) { $ticket.Abandoned = $true }
    if ($unanswered.Count -eq 0 -or -not $Server.Extended -or $Server.Ended) { return }
    $cancels = '"command":"cancel"'
    if ($Server.Pending.ToArray().Where({ -not $_.Abandoned }, 'First')) {
        $cancels = foreach ($ticket in $unanswered) { '"command":"cancel","target":' + $ticket.Id }
    }
    Send-Ticket $Server @(foreach ($fields in $cancels) { @{ Fields = $fields; Abandoned = $true } })
    # Nobody may come back to send what is left.
    if ($Server.Outbox -and [Threading.Tasks.Task]::WaitAny(@($Server.Writing), 250) -eq 0) { Send-Outbox $Server }
}

# Waits until a ticket has an answer or a part, which may be a timeout. Returns false if the time $Until comes first.
function Wait-Ticket($Ticket, [double] $Until) {
    $call = $Ticket.Call
    $connection = $Ticket.Connection
    $since = $now = $script:Clock.ElapsedMilliseconds
    while (-not $Ticket.Answer -and -not $Ticket.Parts.Count) {
        $server = $connection.Server
        $slice = if ($now -lt $Until) { $script:WaitSliceMs } else { 0 }
        $answered = -not $server.Ended -and (Read-Answer $server $slice)
        $now = $script:Clock.ElapsedMilliseconds
        if ($answered) {
            $since = $now
        }
        elseif ($connection.Session.Stopped) {
            Set-Failure $Ticket 'Cancelled' "The session '$($connection.Session.Id)' was stopped."
        }
        elseif ($server.Ended) {
            Restore-Connection $connection $call.Cmdlet
            $since = $script:Clock.ElapsedMilliseconds
        }
        elseif ($server.Pending.Peek().Abandoned -and $now - $since -gt (Get-GraceMs $server $call)) {
            Reset-Connection $connection
            $since = $script:Clock.ElapsedMilliseconds
        }
        # A scan may rightly be silent for long. The server limits the time for each of its files.
        elseif ($now - $since -gt $call.TimeoutMs -and $null -eq $Ticket.Parts) {
            Revoke-Ticket $server @($Ticket)
            Set-Failure $Ticket 'Timeout' "Timeout: no answer within $($call.TimeoutMs / 1000) seconds"
        }
        elseif ($now -ge $Until) {
            return $false
        }
    }
    $true
}

# How long abandoned work may hold up wanted work before the server is replaced. Only loraxd can be asked to drop it.
function Get-GraceMs($Server, $Call) {
    [Math]::Min([double] $(if ($Server.Extended) { 2000 } else { 250 }), $Call.TimeoutMs / 2)
}

# Answers a ticket in the server's place, with the protocol's error response.
function Set-Failure($Ticket, [string] $Code, [string] $Message) {
    $type = switch -Regex ($Ticket.Fields) {
        '^"command":"parse"' { 'ParseError' }
        '^"command":"query"' { 'QueryError' }
        default { 'CommandError' }
    }
    $failure = [ordered]@{ type = $type; message = $Message; code = $Code }
    if ($Ticket.File) { $failure.file = $Ticket.File }
    $Ticket.Answer = ConvertTo-Json -Compress -InputObject ([ordered]@{ status = 'error'; error = $failure })
}
