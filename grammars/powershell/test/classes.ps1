[Flags()]
enum Access : byte {
    Read = 1; Write = 1 -shl 1
}

[NoRunspaceAffinity()]
class Queue : System.Collections.Generic.List[string], IDisposable {
    [ValidateNotNull()]
    hidden static [int[]] $Sizes = 1, 2

    queue() : base(16) { }

    [Obsolete('Use Clear')]
    [void] Dispose(<# unused #> [bool] $all) {
        function Write-Note { }
    }

    static [Queue] Empty() { return [Queue]::new() }
}

class Marker { }
