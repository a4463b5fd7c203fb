# How objects read as text: in a string, in a CSV file, and for nodes also on the screen.

Update-TypeData -TypeName Lorax.Node -Force -MemberType ScriptMethod -MemberName ToString -Value {
    $folder = $PWD.ProviderPath.TrimEnd('\', '/') + [IO.Path]::DirectorySeparatorChar
    $path = if ($this.Path.StartsWith($folder, 'Ordinal')) { $this.Path.Substring($folder.Length) } else { $this.Path }
    if (-not $this.PSObject.Properties['Context']) { return "${path}:$($this.LineNumber):$($this.Line)" }
    $number = $this.LineNumber - $this.Context.PreContext.Count
    $lines = foreach ($line in $this.Context.PreContext + $this.Line + $this.Context.PostContext) {
        "$(if ($number -eq $this.LineNumber) { '>' } else { ' ' }) ${path}:${number}:$line"
        $number++
    }
    $lines -join [Environment]::NewLine
}

Update-TypeData -TypeName Lorax.Diagnostic -Force -MemberType ScriptMethod -MemberName ToString -Value {
    "$($this.LineNumber):$($this.Column): $($this.Message)"
}

Update-TypeData -TypeName Lorax.Parameter -Force -MemberType ScriptMethod -MemberName ToString -Value { $this.Name }

$script:JoinItems = { @(foreach ($item in $this) { $item.ToString() }) -join '; ' }

# An array that Export-Csv writes as its items, and not as System.Object[].
function ConvertTo-PrintableList($Items) {
    $list = [psobject]::AsPSObject([Collections.ArrayList]::new(@(foreach ($item in $Items) { $item })).ToArray())
    $list.PSObject.Methods.Add([psscriptmethod]::new('ToString', $script:JoinItems))
    , $list
}
