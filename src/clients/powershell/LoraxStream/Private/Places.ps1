# From the items of a listing that have a place to objects.

# Outputs an object with these properties, and then those of the item's place.
function Complete-Place($Properties, $Item) {
    $Properties.LineNumber = [int] $Item.line
    $Properties.Column = [int] $Item.column
    $Properties.StartIndex = [int] $Item.startIndex
    $Properties.EndIndex = [int] $Item.endIndex
    $Properties.Path = $Item.file
    if ($Item.cell) { $Properties.Cell = [int] $Item.cell }
    [pscustomobject] $Properties
}

function ConvertFrom-Reference($Reference) {
    $properties = [ordered]@{
        PSTypeName = 'Lorax.Reference'
        Name       = $Reference.name
        Receiver   = $Reference.receiver
        Kind       = $Reference.kind
        Certainty  = $Reference.certainty
        Depth      = [int] $Reference.depth
        Within     = $Reference.within
        Target     = $Reference.target.qualifiedName
        TargetPath = $Reference.target.file
        TargetLine = if ($Reference.target) { [int] $Reference.target.line }
    }
    Complete-Place $properties $Reference
}

function ConvertFrom-Edit($Edit) {
    Complete-Place ([ordered]@{ PSTypeName = 'Lorax.Edit'; Text = $Edit.text; Replacement = $Edit.replacement }) $Edit
}

function ConvertFrom-Finding($Finding, [bool] $IsFixed) {
    $properties = [ordered]@{
        PSTypeName  = 'Lorax.Finding'
        RuleId      = $Finding.ruleId
        Severity    = $Finding.severity
        Message     = $Finding.message
        Text        = $Finding.text
        Line        = $Finding.lineText
        Within      = $Finding.within
        Replacement = $Finding.replacement
        Fixed       = $IsFixed
    }
    Complete-Place $properties $Finding
}
