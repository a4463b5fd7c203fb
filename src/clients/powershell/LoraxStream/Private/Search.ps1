# What the commands that read code share: a search is a call that turns responses into results, error records,
# warnings and progress.

$script:ProgressIntervalMs = 200
# Not 0, which is the id of the caller's own progress bar unless it chose one.
$script:ProgressId = 0x4C58

# $Request has the command and its fields. $OnResult gets each result and the search, and outputs objects.
# The one-file commands are asked file by file. Any other is a listing: it is asked at the end, about all the input.
function New-Search($Cmdlet, [double] $TimeoutSeconds, [Collections.IDictionary] $Request, [scriptblock] $OnResult) {
    $options = $Cmdlet.MyInvocation.BoundParameters
    $search = New-Call $Cmdlet (Get-ExtendedSessionId) $TimeoutSeconds {
        param($Responses, $Tickets)
        for ($index = 0; $index -lt $Responses.Count; $index++) { Read-SearchResponse $Responses[$index] $Tickets[$index] }
    }
    $Request.timeoutMs = $search.TimeoutMs
    $search.Request = $Request
    $search.Fields = ConvertTo-JsonFields $Request
    $search.OnResult = $OnResult
    $search.IsListing = $Request.command -notin 'parse', 'query', 'check', 'tree'
    $search.Languages = @(foreach ($name in $options['Language']) { Resolve-Language $Cmdlet $name })
    $search.Include = $options['Include']
    $search.IncludePatterns = ConvertTo-Pattern $options['Include']
    $search.Exclude = $options['Exclude']
    $search.ExcludePatterns = ConvertTo-Pattern $options['Exclude']
    $search.Recurse = [bool] $options['Recurse']
    $search.NoIgnore = [bool] $options['NoIgnore']
    $search.Seen = [Collections.Generic.HashSet[string]]::new($script:PathComparer)
    $search.Spans = [Collections.Specialized.OrderedDictionary]::new($script:PathComparer)
    $search.Sources = [ordered]@{}
    $search.Listed = [Collections.Generic.List[object]]::new()
    $search.Answered = 0
    $search.Skipped = [Collections.Generic.List[object]]::new()
    $search.Warned = @{}
    $search.Unparsed = @{}
    $search.Passed = [ordered]@{}
    $search
}

function Read-SearchResponse($Response, $Ticket) {
    $search = $Ticket.Call
    $result = $Response.result
    if ($Response.status -eq 'error') { return Write-SearchError $search $Response.error $Ticket }
    if ($null -ne $Ticket.Parts -and $Response.status -eq 'ok') {
        foreach ($failure in $result.errors) {
            $Ticket.Connection.Session.Errors++
            Write-SearchError $search $failure $Ticket
        }
        Read-SearchGaps $search $result
        if ($search.IsListing) { & $search.OnResult $result $search }
        return
    }
    if ($search.Languages -and $result.language -notin $search.Languages) {
        return Add-SearchSkip $search 'other language' 1 $result.file
    }
    # Folders may overlap.
    if ($null -ne $Ticket.Parts -and -not $search.Seen.Add($result.file)) { return }
    $search.Answered++
    if ($script:Clock.ElapsedMilliseconds -ge $search.ProgressDue -and ($search.Piped -or $Ticket.Origin -ne 'name')) {
        $search.ProgressDue = $script:Clock.ElapsedMilliseconds + $script:ProgressIntervalMs
        Write-Progress -Id $script:ProgressId -Activity $search.Cmdlet.MyInvocation.MyCommand.Name -Status "$($search.Answered): $($result.file)"
    }
    if ($result.warnings) { Write-SearchWarning $search $result }
    & $search.OnResult $result $search
}

function Write-SearchWarning($Search, $Result) {
    foreach ($warning in $Result.warnings) {
        # A remark on the query would be the same for every file.
        $text = if ($Result.file -and $warning.code -in 'Unparsed', 'EncodingGuessed') { "$($Result.file): $($warning.message)" } else { $warning.message }
        if (-not $Search.Warned[$text]) { Write-CallerWarning $Search.Cmdlet $text }
        $Search.Warned[$text] = $true
        if ($Result.file -and $warning.code -eq 'Unparsed') { $Search.Unparsed[$Result.file] = $true }
    }
}

# What an answer about many files did not see, apart from its errors.
function Read-SearchGaps($Search, $Result) {
    Write-SearchWarning $Search $Result
    foreach ($file in $Result.unparsed) {
        if (-not $Search.Unparsed[$file]) { Write-CallerWarning $Search.Cmdlet "${file}: Could not parse all of it; results there may be missing" }
        $Search.Unparsed[$file] = $true
    }
    foreach ($group in $Result.skipped) {
        # Every repository has such a folder, and it holds no source.
        $examples = @($group.examples -notmatch '(?:^|[\\/])\.(?:git|hg|svn|bzr|jj)$')
        $count = $group.count - $group.examples.Count + $examples.Count
        if ($count -gt 0) { Add-SearchSkip $Search $group.reason $count $examples }
    }
}

function Add-SearchSkip($Search, [string] $Reason, [int] $Count, [string[]] $Examples) {
    if (-not $Search.Passed[$Reason]) { $Search.Passed[$Reason] = @{ Count = 0; Examples = @() } }
    $group = $Search.Passed[$Reason]
    $group['Count'] += $Count
    if ($group.Examples.Count -lt 3) { $group.Examples += $Examples }
}

function Write-SearchError($Search, $Failure, $Ticket) {
    if ($Failure.code -eq 'InvalidQuery' -and $Search.Request.query -match '^\s*(?!\w+:)[a-z$&.]') {
        $Failure | Add-Member -Force hint 'To find code by example, put -Pattern before it.'
    }
    if ($Failure.code -eq 'InvalidRequest') {
        $Search.Cmdlet.ThrowTerminatingError((New-ErrorRecord ($Failure | Select-Object code, message, hint)))
    }
    # Among files that the user did not pick one by one, some are bound to be of another language.
    $foreign = $Failure.code -in 'UnsupportedLanguage', 'InvalidQuery'
    if ($foreign -and $Ticket.Origin -in 'pipeline', 'wildcard', 'folder') { return $Search.Skipped.Add($Failure) }
    $Search.Failed = $true
    $Search.Cmdlet.WriteError((New-ErrorRecord $Failure $Ticket.File))
}

function Complete-Search($Search) {
    Send-HeldInput $Search
    Complete-Call $Search
    $cmdlet = $Search.Cmdlet
    if ($Search.ProgressDue) { Write-Progress -Id $script:ProgressId -Activity $cmdlet.MyInvocation.MyCommand.Name -Completed }
    $refusals = $Search.Skipped.Where({ $_.code -eq 'InvalidQuery' }, 'First')
    if ($refusals -and $Search.Answered -eq 0) { return $cmdlet.WriteError((New-ErrorRecord $refusals[0])) }
    foreach ($failure in $Search.Skipped) {
        Add-SearchSkip $Search $(if ($failure.code -eq 'InvalidQuery') { 'query not valid' } else { 'unsupported' }) 1 $failure.file
    }
    $groups = foreach ($reason in $Search.Passed.Keys) {
        $group = $Search.Passed[$reason]
        $more = if ($group['Count'] -gt $group.Examples.Count) { ', ...' }
        $text = "$($group['Count']) $reason ($($group.Examples -join ', ')$more)"
        # What the user's own -Include and -Exclude left out is no news.
        if ($reason -eq 'excluded') { $cmdlet.WriteVerbose("Skipped $text") } else { $text }
    }
    if ($groups) { Write-CallerWarning $cmdlet "Skipped $($groups -join '; ')" }
}

# Patterns for -like. Each text also matches itself, since operator[] is a name and no valid pattern.
function ConvertTo-Pattern([string[]] $Texts) {
    foreach ($text in $Texts) {
        [WildcardPattern]::Escape($text)
        if (Test-Wildcard $text) { $text }
    }
}
