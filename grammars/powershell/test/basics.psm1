$script:Cache = @{}
Set-Variable -Name MaxItems -Value 10 -Option Constant

enum Level {
    Low
    High = 5
}

class Item : Base {
    [string] $Name
    hidden [int] $Count = 0

    Item([string] $name) {
        $this.Name = $name
    }

    static [string] Describe() {
        return 'item'
    }
}

# Comments above are not part of a function.
function Get-Item2([string] $Name) {
    $local = 1
    function Test-Inner { $true }
}

filter global:Select-Large {
    $_
}

Export-ModuleMember -Function Get-Item2
