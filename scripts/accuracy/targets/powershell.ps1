# Reads a JSON list of paths on stdin, and writes which function each command in them means, where the parser leaves no
# doubt: one in a function around it, else one in its file, else the only one of that name in all the files.
using namespace System.Collections.Generic
using namespace System.Management.Automation.Language

$ErrorActionPreference = 'Stop'
[Console]::InputEncoding = [System.Text.UTF8Encoding]::new($false)

function Get-Holder([Ast] $Node) {
    do { $Node = $Node.Parent } while ($Node -and $Node -isnot [FunctionDefinitionAst])
    $Node
}

$scripts = foreach ($path in [Console]::In.ReadToEnd() | ConvertFrom-Json) { [Parser]::ParseFile($path, [ref] $null, [ref] $null) }
$inTests = '[\\/]te?sts?[\\/]'
$byName = @{}
foreach ($node in $scripts.FindAll({ $args[0] -is [FunctionDefinitionAst] -and $args[0].Parent -isnot [FunctionMemberAst] }, $true)) {
    $aliases = @($node.Body.ParamBlock.Attributes).Where({ $_.TypeName.Name -eq 'Alias' }).PositionalArguments.Value
    $holder = if ($node.Name -notmatch '^(global|script):') { Get-Holder $node }
    foreach ($name in @($node.Name -replace '^\w+:') + $aliases | Where-Object { $_ }) {
        $byName[$name] += @(@{ File = $node.Extent.File; Line = $node.Extent.StartLineNumber; Holder = $holder })
    }
}

$judged = foreach ($command in $scripts.FindAll({ $args[0] -is [CommandAst] }, $true)) {
    $written = $command.GetCommandName()
    $all = if ($written) { $byName[$written] }
    if (-not $all) { continue }
    $extent = $command.CommandElements[0].Extent
    $meant = @()
    for ($holder = Get-Holder $command; $holder -and -not $meant; $holder = Get-Holder $holder) {
        $meant = $all.Where({ $_.Holder -eq $holder })
    }
    $isNested = [bool] $meant
    $top = $all.Where({ -not $_.Holder })
    if (-not $meant) { $meant = $top.Where({ $_.File -eq $extent.File }) }
    # A function in a test, or with the name of a built-in command, stands in for another only where it is loaded.
    if (-not $meant -and $top.Count -eq 1 -and ($extent.File -match $inTests -or $top[0].File -notmatch $inTests)) {
        $top[0].IsBuiltIn ??= [bool] (Get-Command -Name ([WildcardPattern]::Escape($written)) -CommandType Cmdlet, Alias -ErrorAction Ignore)
        if (-not $top[0].IsBuiltIn) { $meant = $top }
    }
    if (-not $meant) { continue }
    @{
        file                 = $extent.File
        line                 = $extent.StartLineNumber
        column               = $extent.StartColumnNumber + [int] ($extent.Text -match '^[''"]')
        targets              = @($meant | ForEach-Object { "$($_.File):$($_.Line)" })
        isOfTopLevelFunction = -not $isNested
    }
}
ConvertTo-Json -InputObject @($judged) -Depth 3 -Compress -EscapeHandling EscapeNonAscii
