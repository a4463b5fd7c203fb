function Get-LoraxLanguage {
    <#
    .SYNOPSIS
    Lists the languages, or the node types of one.

    .DESCRIPTION
    Outputs a Lorax.Language for each language, with its extensions and segment types. With -NodeType it outputs a
    Lorax.NodeType for each type that a query may name, with its fields and children.

    .PARAMETER Language
    Ids, aliases or patterns. By default, all.

    .PARAMETER NodeType
    Lists the node types that match one of these patterns.

    .EXAMPLE
    Get-LoraxLanguage

    Lists the languages.

    .EXAMPLE
    Get-LoraxLanguage powershell -NodeType '*command*'

    Finds the node types of commands.

    .LINK
    Get-LoraxTree
    #>
    [CmdletBinding()]
    [OutputType('Lorax.Language', 'Lorax.NodeType')]
    param(
        [Parameter(Position = 0)]
        [Alias('Name')]
        [SupportsWildcards()]
        [string[]] $Language = '*',

        [SupportsWildcards()]
        [string[]] $NodeType
    )

    $patterns = foreach ($name in $Language) { if (Test-Wildcard $name) { $name } else { Resolve-Language $PSCmdlet $name } }
    foreach ($known in Get-LanguageList) {
        if (-not (Test-Name $known.id $patterns)) { continue }
        if (-not $NodeType) {
            [pscustomobject]@{
                PSTypeName   = 'Lorax.Language'
                Id           = $known.id
                Name         = $known.name
                Aliases      = ConvertTo-PrintableList $known.aliases
                Extensions   = ConvertTo-PrintableList $known.extensions
                FileNames    = ConvertTo-PrintableList $known.filenames
                SegmentTypes = ConvertTo-PrintableList $known.types
            }
            continue
        }
        $schema = Invoke-Request $PSCmdlet ([ordered]@{ command = 'parse-schema'; language = $known.id })
        foreach ($type in $schema.nodeTypes) {
            if (-not (Test-Name $type.type (ConvertTo-Pattern $NodeType))) { continue }
            [pscustomobject]@{
                PSTypeName = 'Lorax.NodeType'
                Type       = $type.type
                Fields     = ConvertTo-PrintableList $type.fields.name
                Children   = ConvertTo-PrintableList $type.children.types
                Subtypes   = ConvertTo-PrintableList $type.subtypes
                Language   = $known.id
            }
        }
    }
}
