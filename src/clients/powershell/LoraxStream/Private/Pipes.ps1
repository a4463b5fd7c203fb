# A server's pipes. Nothing here blocks on one, so two full pipes cannot deadlock, and Ctrl+C gets through.

$script:Utf8 = [Text.UTF8Encoding]::new($false)

# On Windows the pipe comes with a buffer, and flushing that would block.
function Get-UnbufferedStream([IO.Stream] $Stream) {
    if ($Stream -isnot [IO.FileStream]) { return $Stream }
    [IO.FileStream]::new($Stream.SafeFileHandle, [IO.FileAccess]::Write, 1)
}

function Send-Outbox($Server) {
    $bytes = $script:Utf8.GetBytes($Server.Outbox)
    $Server.Outbox = ''
    try { $Server.Writing = $Server.Input.WriteAsync($bytes, 0, $bytes.Length) }
    catch [IO.IOException] { $Server.Ended = $true }
}

# Adds the whole lines that arrive in time to Lines. A StreamReader would also give the cut-off line of a dying server.
function Read-Pipe($Server, [int] $Milliseconds) {
    $reading = $Server.Reading
    if (-not $reading.IsCompleted) {
        [Threading.Tasks.Task[]] $tasks = if ($Server.Outbox) { $reading, $Server.Writing } else { $reading }
        if ([Threading.Tasks.Task]::WaitAny($tasks, $Milliseconds) -ne 0) { return }
    }
    $count = $reading.Result
    if (-not $count) {
        $Server.Ended = $true
        return
    }
    $buffer = $Server.Buffer
    $unfinished = $Server.Unfinished
    $end = [Array]::LastIndexOf($buffer, [byte] 10, $count - 1)
    if ($end -ge 0) {
        $unfinished.Write($buffer, 0, $end)
        $text = $script:Utf8.GetString($unfinished.GetBuffer(), 0, [int] $unfinished.Length)
        $Server.Lines = [Collections.Queue]::new($text.TrimStart([char] 0xFEFF).Split([char] 10))
        $unfinished = $Server.Unfinished = [IO.MemoryStream]::new()
    }
    $unfinished.Write($buffer, $end + 1, $count - $end - 1)
    $Server.Reading = $Server.Output.ReadAsync($buffer, 0, $buffer.Length)
}
