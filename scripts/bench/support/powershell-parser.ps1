# Lists the functions, methods and classes in a folder, by the module or by PowerShell's own parser, and counts them.
param([string] $Folder, [string] $Module)

$ErrorActionPreference = 'Stop'
if ($Module) {
    Import-Module $Module
    return @(Get-LoraxSegment $Folder -Recurse -Type function, method, constructor, class, enum).Count
}

$isDefinition = {
    $args[0] -is [Management.Automation.Language.FunctionDefinitionAst] -or
    $args[0] -is [Management.Automation.Language.TypeDefinitionAst]
}
$definitions = foreach ($file in Get-ChildItem $Folder -Recurse -File) {
    [Management.Automation.Language.Parser]::ParseFile($file.FullName, [ref] $null, [ref] $null).FindAll($isDefinition, $true)
}
@($definitions).Count
