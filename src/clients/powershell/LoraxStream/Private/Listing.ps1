# A listing is asked about all of its input at once, since one file's answer may depend on another.

# A request may have 1 MiB.
$script:MaxPathCharacters = 400KB

function Send-Listing($Search) {
    $groups = [ordered]@{}
    foreach ($item in $Search.Listed) {
        if (-not $groups.Contains($item.Group)) { $groups[$item.Group] = [Collections.Generic.List[object]]::new() }
        $groups[$item.Group].Add($item)
    }
    if ($Search.JoinsFiles -and $groups.Count -gt 1) {
        Stop-Command $Search.Cmdlet 'InvalidRequest' 'These paths cannot be read together. Name the folders, and choose files with -Include.'
    }
    foreach ($group in $groups.Values) {
        $start = $characters = 0
        for ($end = 0; $end -lt $group.Count; $end++) {
            $characters += $group[$end].Path.Length
            if ($end -lt $group.Count - 1 -and ($Search.JoinsFiles -or $characters -lt $script:MaxPathCharacters)) { continue }
            Send-ListingPart $Search $group.GetRange($start, $end + 1 - $start)
            $start = $end + 1
            $characters = 0
        }
    }
}

function Send-ListingPart($Search, $Items) {
    $first = $Items[0]
    $request = [ordered]@{ command = $Search.Request.command; paths = @($Items.Path); skipUnknown = $Items.IsFound -contains $true }
    if ($first.Language) {
        $request.language = $first.Language
        $request.sources = @{}
        foreach ($item in $Items) { $request.sources[$item.Path] = $Search.Sources[$item.Path] }
    }
    if (-not $Search.Subjects) { return Send-ManyFiles $Search $request $first.Wildcard }
    foreach ($subject in $Search.Subjects) {
        # Each answer counts the same skipped files.
        $Search.Passed.Clear()
        Send-ManyFiles $Search ($request + $subject) $first.Wildcard
    }
}

# The items of a listing that lie in the segments from the pipeline, if it brought any.
function Select-Listed($Search, $Items) {
    if ($Search.Spans.Count -eq 0) { return $Items }
    foreach ($item in $Items) { Select-InSpan $Search $item.file $item }
}
