# Sessions by id, and their end.

$script:Sessions = @{}
$script:ExitHandler = $null

function Open-Session([string] $Id, [string] $ParserScript, [double] $StartSeconds) {
    $session = @{
        Id             = $Id
        Launch         = New-Launch $ParserScript
        StartSeconds   = $StartSeconds
        StartedAt      = $script:Clock.ElapsedMilliseconds
        Connections    = [Collections.Generic.List[object]]::new()
        FilesProcessed = 0
        Errors         = 0
    }
    Register-ExitHandler
    $null = Open-Connection $session
    $script:Sessions[$Id] = $session
    $session
}

function Get-Session([string] $Id) {
    if ($script:Sessions.ContainsKey($Id)) { return $script:Sessions[$Id] }
    if ($Id -ne 'default' -and $Id -ne $script:FallbackSessionId) {
        throw [Management.Automation.ItemNotFoundException]::new(
            "Parser session '$Id' not found. Start it with Start-LoraxStreamParser -SessionId '$Id'.")
    }
    # A virus scanner can hold up the first start of a large executable.
    Open-Session $Id '' 30
}

# The commands that need loraxd's additions use this session while the default one runs another server.
$script:FallbackSessionId = 'default (loraxd)'

function Get-ExtendedSessionId {
    $default = $script:Sessions['default']
    if ($default -and -not $default.Connections[0].Server.Extended) { $script:FallbackSessionId } else { 'default' }
}

# A connection that is ready for a new call. One that streams a scan would make the call wait for the scan's end.
function Get-Connection($Session, $Cmdlet) {
    foreach ($connection in $Session.Connections) {
        Stop-EndedCall $connection
        if ($connection.Server.Process.HasExited) { Restore-Connection $connection $Cmdlet }
        $scanning = $false
        foreach ($ticket in $connection.Server.Pending) {
            if ($null -ne $ticket.Parts -and -not $ticket.Abandoned) { $scanning = $true }
        }
        if (-not $scanning) { return $connection }
    }
    Open-Connection $Session
}

function Close-Session($Session) {
    $Session.Stopped = $true
    $script:Sessions.Remove($Session.Id)
    foreach ($connection in $Session.Connections) { Close-Server $connection.Server }
}

function Close-AllSessions {
    foreach ($session in @($script:Sessions.Values)) { Close-Session $session }
}

# loraxd ends when its pipes close, but only after the work in hand, and another server may never.
function Register-ExitHandler {
    if ($script:ExitHandler) { return }
    $action = { & $close }
    $exiting = [Management.Automation.PSEngineEvent]::Exiting
    $script:ExitHandler = $ExecutionContext.Events.SubscribeEvent($null, $null, $exiting, $null, $action, $true, $false)
    # The action runs in a module of its own, which sees nothing of this one.
    $script:ExitHandler.Action.Module.SessionState.PSVariable.Set('close', ${function:Close-AllSessions})
}

function Unregister-ExitHandler {
    if ($script:ExitHandler) { $ExecutionContext.Events.UnsubscribeEvent($script:ExitHandler) }
}
