# One run of a command: it keeps several requests in flight, and passes on their responses in order.

$script:MaxInFlight = [Math]::Min(256, 32 * [Environment]::ProcessorCount)
$script:FirstPatienceMs = 500
$script:SlowInputMs = 20

# $OnResponse gets the response and its ticket. What it outputs is the command's output.
function New-Call($Cmdlet, [string] $SessionId, [double] $TimeoutSeconds, [scriptblock] $OnResponse) {
    $call = @{
        Cmdlet     = $Cmdlet
        SessionId  = $SessionId
        TimeoutMs  = $TimeoutSeconds * 1000
        OnResponse = $OnResponse
        Tickets    = [Collections.Queue]::new()
        Piped      = $Cmdlet.MyInvocation.ExpectingInput
    }
    try { $null = Get-Session $SessionId }
    catch { $Cmdlet.ThrowTerminatingError((New-StartError $_ $SessionId)) }
    $call
}

# Sends a ticket, and outputs the responses that are ready.
function Send-Request($Call, $Ticket) {
    $completed = $false
    try {
        $until = 0
        if ($Call.Piped) {
            # Nothing can be output while the command upstream runs. So the first answer is worth a wait, and so is
            # each one while the input comes slowly.
            $now = $script:Clock.ElapsedMilliseconds
            if ($null -eq $Call.LeftAt) { $until = $now + $script:FirstPatienceMs }
            elseif ($now - $Call.LeftAt -ge $script:SlowInputMs) { $until = $now + ($now - $Call.LeftAt) }
        }
        if ($null -eq $Call.Connection -or $Call.Connection.Session.Stopped) {
            $Call.Connection = Get-Connection (Get-Session $Call.SessionId) $Call.Cmdlet
        }
        $Ticket.Call = $Call
        $Ticket.Connection = $Call.Connection
        $Call.Tickets.Enqueue($Ticket)
        Send-Ticket $Call.Connection.Server $Ticket
        if ($null -ne $Ticket.Parts) { $until = [double]::MaxValue }
        Receive-Response $Call $until
        $Call.LeftAt = $script:Clock.ElapsedMilliseconds
        $completed = $true
    }
    finally {
        if (-not $completed) { Stop-Call $Call }
    }
}

# Outputs all the responses that are still due.
function Complete-Call($Call) {
    try { Receive-Response $Call ([double]::MaxValue) }
    finally { Stop-Call $Call }
}

function Receive-Response($Call, [double] $Until) {
    $tickets = $Call.Tickets
    while ($tickets.Count -gt 0) {
        $ticket = $tickets.Peek()
        if (-not $ticket.Answer) {
            $limit = if ($tickets.Count -ge $script:MaxInFlight) { [double]::MaxValue } else { $Until }
            $server = $ticket.Connection.Server
            if ($limit -eq 0 -and -not ($server.Lines.Count -or $server.Reading.IsCompleted -or $server.Outbox)) { return }
            if (-not (Wait-Ticket $ticket $limit)) { return }
        }
        $line = if ($ticket.Parts.Count) { $ticket.Parts.Dequeue() } else { $tickets.Dequeue().Answer }
        $response = ConvertFrom-Answer $line
        $session = $ticket.Connection.Session
        if ($response.status -eq 'error') { $session.Errors++ }
        elseif ($ticket.File -and ($null -eq $ticket.Parts -or $response.status -eq 'partial')) { $session.FilesProcessed++ }
        & $Call.OnResponse $response $ticket
    }
}

# Cancels what a call still has in flight.
function Stop-Call($Call) {
    if ($Call.Tickets.Count -eq 0) { return }
    Revoke-Ticket $Call.Connection.Server $Call.Tickets.ToArray()
    $Call.Tickets.Clear()
}

# A pipeline that is stopped upstream runs none of our code: Windows PowerShell has no clean block. But it disposes of
# the command, which takes its runtime away.
function Stop-EndedCall($Connection) {
    foreach ($ticket in $Connection.Server.Pending.ToArray()) {
        if ($ticket.Call -and -not $ticket.Abandoned -and $null -eq $ticket.Call.Cmdlet.CommandRuntime) { Stop-Call $ticket.Call }
    }
}
