# Requests to JSON and responses from it, with all text kept as text.

$script:NeedsEscape = '[\x00-\x1f"]'

function ConvertTo-JsonString([string] $Text) {
    # The cmdlet takes longer than the server needs for a small file.
    if ($Text -cmatch $script:NeedsEscape) { ConvertTo-Json -InputObject "$Text" -Compress }
    else { '"' + $Text.Replace('\', '\\') + '"' }
}

# The members of a JSON object, without its braces, and without those that have no value. Only a rewrite may be empty.
function ConvertTo-JsonFields([Collections.IDictionary] $Fields) {
    $present = [ordered]@{}
    foreach ($name in $Fields.Keys) {
        if ($null -ne $Fields[$name] -and ('' -cne $Fields[$name] -or $name -eq 'rewrite')) { $present[$name] = ConvertTo-PlainData $Fields[$name] }
    }
    $json = ConvertTo-Json -InputObject $present -Compress -Depth 20
    $json.Substring(1, $json.Length - 2)
}

# Data without PowerShell's additions. ConvertTo-Json writes a switch as an object, and in 5.1 it follows the properties
# that Get-Content puts on a string until the depth runs out, which takes hours.
function ConvertTo-PlainData($Value) {
    if ($Value -is [string] -or $Value -is [enum] -or $Value -is [IO.FileSystemInfo]) { return "$Value".PSObject.BaseObject }
    if ($Value -is [switch]) { return $Value.IsPresent }
    if ($Value -is [Collections.IDictionary]) {
        $plain = [ordered]@{}
        foreach ($name in $Value.Keys) { $plain["$name"] = ConvertTo-PlainData $Value[$name] }
        return $plain
    }
    if ($Value -is [Management.Automation.PSCustomObject]) {
        $plain = [ordered]@{}
        foreach ($property in $Value.PSObject.Properties) { $plain[$property.Name] = ConvertTo-PlainData $property.Value }
        return $plain
    }
    if ($Value -isnot [Collections.IEnumerable]) { return $Value }
    $items = [Collections.Generic.List[object]]::new()
    foreach ($item in $Value) { $items.Add($(if ($item -is [string]) { $item.PSObject.BaseObject } else { ConvertTo-PlainData $item })) }
    , $items.ToArray()
}

# PowerShell 7 turns a string that looks like a date into a DateTime, and only 7.5 can be told not to.
# Such strings cross the parser behind a guard character, as do those that happen to start with one.
$script:Guard = [char] 0xFDD0
$script:NeedsGuard = [regex]::new('"(?=[0-9]{4}-[0-9]{2}-[0-9]{2}T|/Date\(|\\u[fF][dD][dD]0|\uFDD0)(?<!\\")')

# One response for each line.
function ConvertFrom-Answer([string[]] $Lines) {
    # In an object, because the two PowerShells differ in whether they unroll a list.
    $json = '{"all":[' + ($Lines -join ',') + ']}'
    $guarded = $json -cmatch $script:NeedsGuard
    if ($guarded) { $json = $json -creplace $script:NeedsGuard, ('"' + $script:Guard) }
    $responses = @()
    $problem = 'it is not one object.'
    try { $responses = (ConvertFrom-Json -InputObject $json).all }
    catch [ArgumentException], [InvalidOperationException] { $problem = "$_" }

    if ($responses.Count -eq $Lines.Count) {
        for ($index = 0; $index -lt $Lines.Count; $index++) {
            $response = $responses[$index]
            $response.PSObject.Properties.Remove('id')
            if ($guarded -and $Lines[$index] -cmatch $script:NeedsGuard) { Remove-Guard $response } else { $response }
        }
    }
    elseif ($Lines.Count -gt 1) {
        foreach ($line in $Lines) { ConvertFrom-Answer $line }
    }
    else {
        $failure = [pscustomobject]@{ type = 'ProtocolError'; message = "The answer is not valid: $problem"; code = 'InvalidJson' }
        [pscustomobject]@{ status = 'error'; error = $failure }
    }
}

function Remove-Guard($Value) {
    if ($Value -is [string]) {
        if ($Value[0] -ceq $script:Guard) { return $Value.Substring(1) }
    }
    elseif ($Value -is [array]) {
        for ($index = 0; $index -lt $Value.Count; $index++) { $Value[$index] = Remove-Guard $Value[$index] }
    }
    elseif ($Value -is [Management.Automation.PSCustomObject]) {
        foreach ($property in $Value.PSObject.Properties) {
            if ($property.Value -isnot [ValueType]) { $property.Value = Remove-Guard $property.Value }
        }
    }
    , $Value
}
