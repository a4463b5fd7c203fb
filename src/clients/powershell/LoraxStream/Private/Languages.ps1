# The server's list of languages, for checking -Language and for tab completion.

$script:Languages = $null

function Get-LanguageList {
    if (-not $script:Languages) {
        # A server of its own, since the sessions' may be busy, and a key press should not leave a process behind.
        $server = Start-Server (New-Launch) 30
        try { $response = Request-Directly $server '"command":"languages"' ($script:Clock.ElapsedMilliseconds + 30000) }
        finally { Close-Server $server }
        $script:Languages = $response.result.languages
    }
    $script:Languages
}

# The id of the language with this id or alias.
function Resolve-Language($Cmdlet, [string] $Name) {
    $languages = Get-LanguageList
    foreach ($language in $languages) {
        if ($language.id -eq $Name -or $language.aliases -contains $Name) { return $language.id }
    }
    Stop-Command $Cmdlet 'UnsupportedLanguage' "Unsupported language: $Name. The languages are: $($languages.id -join ', ')"
}
