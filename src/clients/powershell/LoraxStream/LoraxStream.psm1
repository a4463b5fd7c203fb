# From the bottom up: a server is one process; a connection replaces its server when that fails; a session names
# connections; a call is one run of a command, and holds a ticket for each of its requests.
#
# The state lives in hashtables, not classes: a class is tied to one runspace, and slows the import.

if ($ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') {
    throw ('LoraxStream cannot work in Constrained Language Mode, which forbids the pipes to its server. Have the ' +
        'module allowed by the policy, or run the loraxd executable and read its --json with ConvertFrom-Json.')
}

# Responses leave optional fields out, so a stricter mode in the caller's shell must not reach in here.
Set-StrictMode -Version 1

$script:ModuleRoot = $PSScriptRoot
$script:OnWindows = [IO.Path]::DirectorySeparatorChar -eq '\'
$script:Clock = [Diagnostics.Stopwatch]::StartNew()

$public = [IO.Directory]::GetFiles([IO.Path]::Combine($PSScriptRoot, 'Public'), '*.ps1')
$script:Commands = foreach ($file in $public) { [IO.Path]::GetFileNameWithoutExtension($file) }
foreach ($file in [IO.Directory]::GetFiles([IO.Path]::Combine($PSScriptRoot, 'Private'), '*.ps1') + $public) { . $file }

$ExecutionContext.SessionState.Module.OnRemove = {
    Close-AllSessions
    Unregister-ExitHandler
}

Export-ModuleMember -Function $script:Commands
