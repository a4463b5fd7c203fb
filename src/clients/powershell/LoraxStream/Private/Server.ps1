# One process, and the requests that it has yet to answer.
#
# Answers come in the order of the requests, so each line belongs to the first pending ticket. PowerShell stops a script
# only at a loop, a command or an output; none of these may come between a pipe and the matching change to the queue.

$script:LastTicketId = 0
$script:WaitSliceMs = 50

# The same as in src/host/jit-settings.ts. With them a first scan takes far less work.
$script:EngineSettings = @{
    BUN_JSC_useFTLJIT                          = '0'
    BUN_JSC_thresholdForOMGOptimizeAfterWarmUp = '500000'
    BUN_JSC_useOMGInlining                     = '0'
    BUN_JSC_maximumInliningDepth               = '1'
}

# Returns once the server has answered a ping.
function Start-Server($Launch, [double] $TimeoutSeconds) {
    $info = [Diagnostics.ProcessStartInfo]::new($Launch.Program, $Launch.Arguments)
    $info.UseShellExecute = $false
    $info.CreateNoWindow = $true
    $info.RedirectStandardInput = $info.RedirectStandardOutput = $info.RedirectStandardError = $true
    # Windows cannot delete a process's folder, so the server must not stay in one of the user's.
    $info.WorkingDirectory = [IO.Path]::GetDirectoryName($Launch.Name)
    # Not through $info, whose copy of the environment fails in Windows PowerShell if two names differ only in case.
    $lent = @($script:EngineSettings.Keys | Where-Object { -not (Test-Path "Env:$_") })
    try {
        foreach ($name in $lent) { [Environment]::SetEnvironmentVariable($name, $script:EngineSettings[$name]) }
        $process = [Diagnostics.Process]::Start($info)
    }
    finally {
        foreach ($name in $lent) { [Environment]::SetEnvironmentVariable($name, [NullString]::Value) }
    }
    $server = @{
        Process    = $process
        Input      = Get-UnbufferedStream $process.StandardInput.BaseStream
        Output     = $process.StandardOutput.BaseStream
        Buffer     = [byte[]]::new(65536)
        Unfinished = [IO.MemoryStream]::new()
        Lines      = [Collections.Queue]::new()
        Complaints = $process.StandardError.ReadToEndAsync()
        Writing    = [Threading.Tasks.Task]::Delay(0)
        Outbox     = ''
        Pending    = [Collections.Queue]::new()
        Ended      = $false
        # Whether it has loraxd's additions to the four original commands: ids, cancel, scan.
        Extended   = $false
    }
    $server.Reading = $server.Output.ReadAsync($server.Buffer, 0, $server.Buffer.Length)
    $greeted = $false
    try {
        Confirm-Server $server $Launch.Name $TimeoutSeconds
        $greeted = $true
    }
    finally {
        if (-not $greeted) { Close-Server $server }
    }
    $server
}

function Confirm-Server($Server, [string] $Name, [double] $TimeoutSeconds) {
    $deadline = $script:Clock.ElapsedMilliseconds + $TimeoutSeconds * 1000
    # The .NET Framework may put a byte order mark before the first line, which a strict server refuses.
    foreach ($attempt in 1, 2) {
        $response = Request-Directly $Server '"command":"ping"' $deadline
        if ($response.status -eq 'pong') {
            $Server.Extended = $null -ne $response.protocolVersion
            return
        }
        if ($Server.Ended) { throw [IO.IOException]::new("$Name ended before it answered: $(Get-ExitReason $Server)") }
        if (-not $response) { throw [TimeoutException]::new("$Name did not answer a ping within $TimeoutSeconds seconds.") }
    }
    throw [IO.IOException]::new("$Name did not answer a ping with a pong. $($response.error.message)")
}

# The response to one request, or nothing if the server ends or the deadline passes.
function Request-Directly($Server, [string] $Fields, [double] $Deadline) {
    $ticket = @{ Fields = $Fields }
    Send-Ticket $Server $ticket
    while (-not $ticket.Answer -and -not $Server.Ended -and $script:Clock.ElapsedMilliseconds -lt $Deadline) {
        $null = Read-Answer $Server $script:WaitSliceMs
    }
    if ($ticket.Answer) { ConvertFrom-Answer $ticket.Answer }
}

# A ticket has Fields, the request's JSON members. It gets an Answer, and before that Parts if it has a queue for them.
function Send-Ticket($Server, [object[]] $Tickets) {
    foreach ($ticket in $Tickets) {
        $ticket.Id = ++$script:LastTicketId
        $id = if ($Server.Extended) { ',"id":' + $ticket.Id }
        $Server.Outbox += '{' + $ticket.Fields + $id + "}`n"
        $Server.Pending.Enqueue($ticket)
    }
    if ($Server.Outbox -and $Server.Writing.IsCompleted) { Send-Outbox $Server }
}

# Hands the lines that arrive in time to their tickets. Returns whether anybody wanted one of them.
function Read-Answer($Server, [int] $Milliseconds) {
    if ($Server.Outbox -and $Server.Writing.IsCompleted) { Send-Outbox $Server }
    if ($Server.Lines.Count -eq 0) { Read-Pipe $Server $Milliseconds }
    $wanted = $false
    while ($Server.Lines.Count -gt 0) {
        $line = $Server.Lines.Dequeue()
        # Another server may print a banner or a log among its answers.
        if ($Server.Pending.Count -eq 0 -or $line -cnotmatch '^\s*\{') { continue }
        $ticket = $Server.Pending.Peek()
        if (-not $ticket.Abandoned) { $wanted = $true }
        if ($null -eq $ticket.Parts -or $line -cnotmatch '^\{"status":"partial"') {
            $ticket.Answer = $line
            $null = $Server.Pending.Dequeue()
        }
        # A scan that was sent again repeats the parts that the first server gave.
        elseif (++$ticket.PartsRead -gt $ticket.PartsKept -and -not $ticket.Abandoned) {
            $ticket.PartsKept++
            $ticket.Parts.Enqueue($line)
        }
    }
    $wanted
}

function Get-ExitReason($Server) {
    if (-not $Server.Process.WaitForExit(1000)) { return 'it closed its pipes.' }
    $complaints = if ($Server.Complaints.Wait(500)) { $Server.Complaints.Result.Trim() } else { '' }
    "exit code $($Server.Process.ExitCode). $($complaints.Substring([Math]::Max(0, $complaints.Length - 1000)))".Trim()
}

function Close-Server($Server) {
    $Server.Ended = $true
    if ($Server.Closed) { return }
    $Server.Closed = $true
    $process = $Server.Process
    if (-not $process.HasExited) {
        try {
            # Only PowerShell 7 can also end the children of a server that is a wrapper script.
            if ($PSVersionTable.PSEdition -eq 'Core') { $process.Kill($true) } else { $process.Kill() }
        }
        catch { Write-Debug "The server ended by itself: $_" }
        $null = $process.WaitForExit(5000)
    }
    $Server.Input.Dispose()
    if ($Server.Reading.IsCompleted) { $Server.Output.Dispose() }
}
