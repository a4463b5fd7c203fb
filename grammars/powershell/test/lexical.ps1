#Requires -Version 5.1
using namespace System.Collections.Generic

[CmdletBinding()]
param([ValidateScript({ $_ -gt 0 })] [long] $Limit = 2GB)

<#
function Not-InComment { }
#>
function Get-Template {
    @"
function Not-InHereString {
    "$Limit bytes" } $(if ($Limit) { "}" })
"@
    @'
it's not closed here: '@ }
'@
}

function Copy-Large([long] $Size = 1KB, <# bytes #> $Filter = { $_ <# all #> }) # header comment
{
    Get-ChildItem -Path $PSScriptRoot\in* `
        -Recurse:$true |
        Where-Object Length -gt 1.5mb
}

function Invoke-Native {
    git log --format="%h {%s" -n1 -- src/a#b.txt 2>&1
    & "$env:ProgramFiles\7-Zip\7z.exe" a -mx=9 out.7z *.log > $null
    ${odd ( name} = 1
}

function Show-Quoted {
    Write-Host –NoNewline “a } b” ‘c { d’ `{
    "$Limit # not a comment $("nested { $(1 + 1)")"
}

$Steps = @{
    Filter = { function Get-InBlock { 1 } }
    Class  = 'none'
}

workflow Update-Fleet {
    foreach -parallel ($name in $names) { inlinescript { hostname } }
}

configuration Site {
    Node localhost {
        File Index { Filter = '*.html'; Data = 1 }
    }
}

# SIG # Begin signature block
# MIIEMwYJKoZIhvcNAQcCoIIEJDCCBCACAQExCzAJBgUrDgMCGgUAMGkGCisGAQQB
# SIG # End signature block
