function Open-Brace {
    foreach ($item in $items) {
        Write-Host $item
}

function Open-Quote {
    Write-Host "starting
    Write-Host "done"
}

function Open-Call {
    $list.Add(1,
}

function Open-Type {
    param([string
    )
    $a = [xml] "b"; $a.Save()
}

function Never-Closed {
    Get-Date # so far

function Get-Whole {
    function Get-Inner { }
}

function Open-HereString {
    $text = @"
}

class Last { }
