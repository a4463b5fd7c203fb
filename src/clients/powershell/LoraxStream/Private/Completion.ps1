# Tab completion.

function Select-Completion([string[]] $Choices, [string] $Typed) {
    foreach ($choice in $Choices | Sort-Object -Unique) {
        if (-not $choice.StartsWith($Typed.Trim('"', "'"), [StringComparison]::OrdinalIgnoreCase)) { continue }
        $escaped = [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($choice)
        $text = if ($choice -match '^\w[\w-]*$') { $choice } else { "'$escaped'" }
        [Management.Automation.CompletionResult]::new($text, $choice, 'ParameterValue', $choice)
    }
}

Register-ArgumentCompleter -CommandName $script:Commands -ParameterName Language -ScriptBlock {
    param($Command, $Parameter, $Typed)
    Select-Completion (Get-LanguageList).id $Typed
}

Register-ArgumentCompleter -CommandName Get-LoraxSegment -ParameterName Type -ScriptBlock {
    param($Command, $Parameter, $Typed, $Ast, $Bound)
    $languages = (Get-LanguageList).Where({ -not $Bound['Language'] -or (@($_.id) + $_.aliases).Where({ $_ -in $Bound['Language'] }) })
    $types = @($languages.types)
    if ($Bound['Detail']) { $types += 'field', 'enum_member', 'test' }
    Select-Completion $types $Typed
}

Register-ArgumentCompleter -CommandName Invoke-LoraxStreamQuery, Stop-LoraxStreamParser -ParameterName SessionId -ScriptBlock {
    param($Command, $Parameter, $Typed)
    Select-Completion @($script:Sessions.Keys) $Typed
}
