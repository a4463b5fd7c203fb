# From the bottom up: a server is one process; a connection replaces its server when that fails; a session names
# connections; a call is one run of a command, and holds a ticket for each of its requests.
#
# The state lives in hashtables, not classes: a class is tied to one runspace, and slows the import.

# Responses leave optional fields out, so a stricter mode in the caller's shell must not reach in here.
Set-StrictMode -Version 1

$script:ModuleRoot = $PSScriptRoot
$script:OnWindows = [IO.Path]::DirectorySeparatorChar -eq '\'
$script:Clock = [Diagnostics.Stopwatch]::StartNew()

foreach ($folder in 'Private', 'Public') {
    foreach ($file in [IO.Directory]::GetFiles([IO.Path]::Combine($PSScriptRoot, $folder), '*.ps1')) { . $file }
}

$ExecutionContext.SessionState.Module.OnRemove = {
    Close-AllSessions
    Unregister-ExitHandler
}

Export-ModuleMember -Function '*-Lorax*'
