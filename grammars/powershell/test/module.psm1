[int] $RETRY_LIMIT = 3
${script:home dir} = '~'
New-Variable Mode 'fast' -Option ReadOnly, AllScope
Set-Variable -Name 'Verbosity' -Value 2

# None of these defines a variable of the module.
$null = Get-Date
$env:PATH = '/bin'
$Settings.Size = 1
$RETRY_LIMIT += 1
Set-Variable -Name $dynamic -Value 1
foreach ($file in $files) { $last = $file }
Invoke-Command { Set-Variable inner 1 }

if ($IsLinux) {
    $Global:Separator = '/'
}

function Get-Mode {
    $script:calls = 1
    function Get-Nested { }
}

function Set-Mode { }

function Reset-Mode { }

Export-ModuleMember get-*, 'Set-Mode' -Variable Mode
export-modulemember -Alias @('gm2'
    'sm')
Export-ModuleMember -Function $Public.BaseName
Export-ModuleMember -Function ($Private | ForEach-Object { $_.Name })
