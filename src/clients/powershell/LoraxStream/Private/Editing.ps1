# What the commands that change code share. Their edits are held until the answer says which files were written.

function Assert-WholeFile($Search, $Piped) {
    if ($Search.Piped -and $Piped.PSTypeNames -match 'Lorax\.(Segment|Node|Finding)$') {
        Stop-Command $Search.Cmdlet 'InvalidRequest' "$($Search.Cmdlet.MyInvocation.MyCommand.Name) works on whole files. Pipe in their paths."
    }
}

# Outputs whether to go on: to write, to show a diff, or to rewrite text that is no file.
function Approve-Edit($Search, [string] $Action) {
    $Search.Edits = @{ Items = [Collections.Generic.List[object]]::new(); Written = [Collections.Generic.HashSet[string]]::new() }
    $Search.JoinsFiles = $Search.JoinsFiles -or $Search.Sources.Count -gt 0
    if ($Search.Sources.Count -gt 0 -or $Search.Listed.Count -eq 0) { return $true }
    $target = $Search.Listed[0].Path + $(if ($Search.Listed.Count -gt 1) { " and $($Search.Listed.Count - 1) more" })
    # A module's functions do not inherit these, so a script that is run with -WhatIf would write.
    $WhatIfPreference = $Search.Cmdlet.GetVariableValue('WhatIfPreference')
    $ConfirmPreference = $Search.Cmdlet.GetVariableValue('ConfirmPreference')
    $reason = [Management.Automation.ShouldProcessReason]::None
    $text = "Performing the operation `"$Action`" on target `"$target`"."
    $Search.Request.write = $Search.Cmdlet.ShouldProcess($text, $text, 'Confirm', [ref] $reason)
    $Search.Edits.IsPreview = $reason -eq 'WhatIf'
    $Search.Request.write -or $Search.Edits.IsPreview
}

function Read-EditResult($Search, $Result, $Items) {
    if ($Search.Edits.IsPreview) { if ($Result.diff) { $Result.diff }; return }
    foreach ($item in $Items) { $Search.Edits.Items.Add($item) }
    foreach ($file in $Result.written) { $null = $Search.Edits.Written.Add($file) }
}

# $Convert gets each item and whether its edit was made.
function Complete-Edit($Search, [scriptblock] $Convert = { param($Edit, $IsMade) if ($IsMade) { ConvertFrom-Edit $Edit } }) {
    if ($Search.Sources.Count -gt 0) {
        if (-not $Search.Failed) { foreach ($name in $Search.Sources.Keys) { Get-EditedText $Search $name } }
        return
    }
    foreach ($item in $Search.Edits.Items) {
        & $Convert $item ($null -ne $item.replacement -and -not $item.overlapped -and $Search.Edits.Written.Contains($item.file))
    }
}

function Get-EditedText($Search, [string] $Name) {
    $text = [Text.StringBuilder]::new($Search.Sources[$Name])
    $edits = $Search.Edits.Items.Where({ $_.file -eq $Name -and $null -ne $_.replacement -and -not $_.overlapped })
    for ($index = $edits.Count - 1; $index -ge 0; $index--) {
        $span = if ($edits[$index].replaces) { $edits[$index].replaces } else { $edits[$index] }
        $null = $text.Remove($span.startIndex, $span.endIndex - $span.startIndex).Insert([int] $span.startIndex, [string] $edits[$index].replacement)
    }
    $text.ToString()
}
