# One run of a command: it keeps several requests in flight, and passes on their responses in order.
#
# Calling a function costs PowerShell about as much as the server needs for a tiny file, so the work goes in batches.

$script:MaxInFlight = [Math]::Min(256, 32 * [Environment]::ProcessorCount)
$script:BatchSize = 16
$script:BatchCharacters = 256KB
$script:FirstPatienceMs = 500
$script:SlowInputMs = 20

# $OnResponses gets some responses and, in a list of the same length, their tickets. It gives the command's output.
function New-Call($Cmdlet, [string] $SessionId, [double] $TimeoutSeconds, [scriptblock] $OnResponses) {
    try { $null = Get-Session $SessionId }
    catch { $Cmdlet.ThrowTerminatingError((New-StartError $_ $SessionId)) }
    @{
        Cmdlet      = $Cmdlet
        SessionId   = $SessionId
        TimeoutMs   = $TimeoutSeconds * 1000
        OnResponses = $OnResponses
        Unsent      = [Collections.Generic.List[object]]::new()
        Tickets     = [Collections.Queue]::new()
        Piped       = $Cmdlet.MyInvocation.ExpectingInput
    }
}

# Adds a request, for a file if there is a path. From time to time, it outputs the responses that are ready.
function Add-Request($Call, $Ticket, [string] $Path) {
    if ($Path -cmatch $script:FullPathPattern -and $Path -cnotmatch $script:NeedsEscape -and [IO.File]::Exists($Path)) {
        $Ticket.File = $Path
        $Ticket.Fields += ',"file":"' + $Path.Replace('\', '\\') + '"'
    }
    elseif ($Path) {
        $Ticket.File = Resolve-FullPath $Path $Call.Cmdlet
        $Ticket.Fields += ',"file":' + (ConvertTo-JsonString $Ticket.File)
    }
    $Call.Unsent.Add($Ticket)

    # Nothing can be output while the command upstream runs. So the first answer is worth a wait, and so is each one
    # while the input comes slowly.
    $now = $script:Clock.ElapsedMilliseconds
    $pause = $now - $Call.LeftAt
    if ($null -ne $Ticket.Parts) { Step-Call $Call ([double]::MaxValue) }
    elseif ($null -eq $Call.LeftAt) { Step-Call $Call $(if ($Call.Piped) { $now + $script:FirstPatienceMs } else { 0 }) }
    elseif ($Call.Piped -and $pause -ge $script:SlowInputMs) { Step-Call $Call ($now + $pause) }
    elseif ($Call.Unsent.Count -ge $script:BatchSize -or $now - $Call.SteppedAt -ge $script:SlowInputMs) { Step-Call $Call 0 }
    $Call.LeftAt = $script:Clock.ElapsedMilliseconds
}

# The result of one request. Its failure ends the command.
function Invoke-Request($Cmdlet, [Collections.IDictionary] $Request) {
    $call = New-Call $Cmdlet (Get-ExtendedSessionId) 30 { param($Responses) $Responses }
    $response = Add-Request $call @{ Fields = ConvertTo-JsonFields $Request; Parts = [Collections.Queue]::new() }
    if ($response.status -eq 'error') { $Cmdlet.ThrowTerminatingError((New-ErrorRecord $response.error)) }
    $response.result
}

# Outputs all the responses that are still due.
function Complete-Call($Call) {
    Step-Call $Call ([double]::MaxValue)
}

# Sends what is unsent, and outputs the responses that are ready by the time $Until.
function Step-Call($Call, [double] $Until) {
    $completed = $false
    try {
        if ($Call.Unsent.Count -gt 0) { Send-Batch $Call }
        while ($Call.Tickets.Count -gt 0) {
            $limit = if ($Call.Tickets.Count -ge $script:MaxInFlight) { [double]::MaxValue } else { $Until }
            if (-not (Wait-Ticket $Call.Tickets.Peek() $limit)) { break }
            Receive-Batch $Call
        }
        $Call.SteppedAt = $script:Clock.ElapsedMilliseconds
        $completed = $true
    }
    finally {
        if (-not $completed) { Stop-Call $Call }
    }
}

function Send-Batch($Call) {
    if ($null -eq $Call.Connection -or $Call.Connection.Session.Stopped) {
        $Call.Connection = Get-Connection (Get-Session $Call.SessionId) $Call.Cmdlet
    }
    $batch = $Call.Unsent.ToArray()
    $Call.Unsent.Clear()
    foreach ($ticket in $batch) {
        $ticket.Call = $Call
        $ticket.Connection = $Call.Connection
        $Call.Tickets.Enqueue($ticket)
    }
    Send-Ticket $Call.Connection.Server $batch
}

function Receive-Batch($Call) {
    $lines = [Collections.Generic.List[string]]::new()
    $owners = [Collections.Generic.List[object]]::new()
    for ($characters = 0; $Call.Tickets.Count -gt 0 -and $characters -lt $script:BatchCharacters; $characters += $line.Length) {
        $ticket = $Call.Tickets.Peek()
        if (-not $ticket.Parts.Count -and -not $ticket.Answer) { break }
        $line = if ($ticket.Parts.Count) { $ticket.Parts.Dequeue() } else { $Call.Tickets.Dequeue().Answer }
        $lines.Add($line)
        $owners.Add($ticket)
    }
    $responses = @(ConvertFrom-Answer $lines.ToArray())
    for ($index = 0; $index -lt $responses.Count; $index++) {
        $ticket = $owners[$index]
        $status = $responses[$index].status
        if ($status -eq 'error') { $ticket.Connection.Session.Errors++ }
        elseif ($ticket.File -and ($null -eq $ticket.Parts -or $status -eq 'partial')) { $ticket.Connection.Session.FilesProcessed++ }
    }
    & $Call.OnResponses $responses $owners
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
