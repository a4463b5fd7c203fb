# The protocol's errors as PowerShell's error records.

$script:Categories = @{
    FileNotFound        = 'ObjectNotFound'
    NotFound            = 'ObjectNotFound'
    NotAFile            = 'InvalidArgument'
    AccessDenied        = 'PermissionDenied'
    UnsupportedLanguage = 'InvalidType'
    BinaryFile          = 'InvalidData'
    FileTooLarge        = 'LimitsExceeded'
    ResultTooLarge      = 'LimitsExceeded'
    MessageTooLarge     = 'LimitsExceeded'
    InvalidQuery        = 'SyntaxError'
    InvalidRequest      = 'InvalidArgument'
    Timeout             = 'OperationTimeout'
    Cancelled           = 'OperationStopped'
}

# The server's hints name its own fields, flags and commands.
$script:Parameters = [ordered]@{
    'timeoutMs, or --timeout-ms'                                = '-TimeoutSeconds'
    '"language" (--language); the languages command lists them' = '-Language; Get-LoraxLanguage lists them'
    'The languages command'                                     = 'Get-LoraxLanguage'
    'The tree command'                                          = 'Get-LoraxTree'
    'validate lists every fault of a query'                     = "Get-LoraxLanguage -NodeType lists a language's"
    'If it is text, name its encoding.'                         = 'If it is text, save it as UTF-8, or pass it to -Code.'
    ', set context.includeContent to false,'                    = ''
    'Set context.includeContent to false'                       = 'Ask for fewer types'
    'with rules (--rules)'                                      = 'with -Rule'
    'Set a limit'                                               = 'Name fewer files'
}

# The module starts its server with the default limits.
$script:LimitHint = ',? ?(or )?[Rr]aise the limit with --[\w-]+'

# The record's id is the error's code, and its target is the file.
function New-ErrorRecord($Failure, [string] $File) {
    if ($Failure.file) { $File = $Failure.file }
    $message = "$($Failure.message)"
    if ($File -and -not $message.Contains($File)) { $message = "${File}: $message" }
    $hint = "$($Failure.hint)"
    foreach ($words in $script:Parameters.Keys) { $hint = $hint.Replace($words, $script:Parameters[$words]) }
    $hint = ($hint -creplace $script:LimitHint).TrimStart('.')
    if ($hint) { $message = "$($message.TrimEnd('.')). $hint" }
    $exception = switch ($Failure.code) {
        'FileNotFound' { [IO.FileNotFoundException]::new($message, $File) }
        'AccessDenied' { [UnauthorizedAccessException]::new($message) }
        'Timeout' { [TimeoutException]::new($message) }
        default { [InvalidOperationException]::new($message) }
    }
    $category = $script:Categories["$($Failure.code)"]
    if (-not $category) { $category = 'NotSpecified' }
    [Management.Automation.ErrorRecord]::new($exception, $Failure.code, $category, $File)
}

function New-StartError($Caught, [string] $SessionId) {
    $exception = $Caught.Exception.GetBaseException()
    if ($exception -is [Management.Automation.ItemNotFoundException]) {
        return [Management.Automation.ErrorRecord]::new($exception, 'SessionNotFound', 'ObjectNotFound', $SessionId)
    }
    [Management.Automation.ErrorRecord]::new($exception, 'ParserNotStarted', 'ResourceUnavailable', $SessionId)
}

# A module's functions do not inherit the preferences of the script that calls them.
function Write-CallerWarning($Cmdlet, [string] $Text) {
    $WarningPreference = $Cmdlet.GetVariableValue('WarningPreference')
    $Cmdlet.WriteWarning($Text)
}

function Stop-Command($Cmdlet, [string] $Code, [string] $Message) {
    $Cmdlet.ThrowTerminatingError((New-ErrorRecord @{ code = $Code; message = $Message }))
}
