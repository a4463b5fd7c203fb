# What -Detail adds to a segment's properties.

function Add-SegmentDetail($Properties, $Segment) {
    $Properties.Doc = $Segment.doc
    $Properties.Parameters = ConvertTo-PrintableList @(foreach ($parameter in $Segment.parameters) {
            [pscustomobject]@{
                PSTypeName = 'Lorax.Parameter'
                Name       = $parameter.name
                Type       = $parameter.type
                Default    = $parameter.default
                Required   = [bool] $parameter.required
            }
        })
    $Properties.Aliases = ConvertTo-PrintableList $Segment.aliases
    $Properties.Complexity = if ($Segment.complexity) { [int] $Segment.complexity }
}
