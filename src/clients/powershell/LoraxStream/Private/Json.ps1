# Requests to JSON and responses from it, with all text kept as text.

function ConvertTo-JsonString([string] $Text) {
    # The cmdlet takes longer than the server needs for a small file.
    if ($Text -cmatch '[\x00-\x1f"]') { ConvertTo-Json -InputObject "$Text" -Compress }
    else { '"' + $Text.Replace('\', '\\') + '"' }
}

# The members of a JSON object, without its braces, and without those that have no value.
function ConvertTo-JsonFields([Collections.IDictionary] $Fields) {
    $present = [ordered]@{}
    foreach ($name in $Fields.Keys) {
        if ($null -ne $Fields[$name] -and '' -cne $Fields[$name]) { $present[$name] = $Fields[$name] }
    }
    $json = ConvertTo-Json -InputObject $present -Compress -Depth 20
    $json.Substring(1, $json.Length - 2)
}

# PowerShell 7 turns a string that looks like a date into a DateTime, and only 7.5 can be told not to.
# Such strings cross the parser behind a guard character, as do those that happen to start with one.
$script:Guard = [char] 0xFDD0
$script:NeedsGuard = [regex]::new('"(?=[0-9]{4}-[0-9]{2}-[0-9]{2}T|/Date\(|\\u[fF][dD][dD]0|\uFDD0)(?<!\\")')

function ConvertFrom-Answer([string] $Line) {
    $guarded = $Line -cmatch $script:NeedsGuard
    if ($guarded) { $Line = $Line -creplace $script:NeedsGuard, ('"' + $script:Guard) }
    try {
        $response = ConvertFrom-Json -InputObject $Line
    }
    catch [ArgumentException], [InvalidOperationException] {
        $failure = [pscustomobject]@{ type = 'ProtocolError'; message = "The answer is not valid: $_"; code = 'InvalidJson' }
        return [pscustomobject]@{ status = 'error'; error = $failure }
    }
    $response.PSObject.Properties.Remove('id')
    if ($guarded) { Remove-Guard $response } else { $response }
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
