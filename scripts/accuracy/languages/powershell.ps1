# Reads a JSON list of paths on stdin, and writes what PowerShell's own parser finds in each file. It runs none of them.
using namespace System.Management.Automation.Language

$ErrorActionPreference = 'Stop'
[Console]::InputEncoding = [System.Text.UTF8Encoding]::new($false)

# These say what this machine or this edition lacks, and nothing about the file's syntax.
$notSyntax = 'TypeNotFound', 'ModuleNotFoundDuringParse', 'ErrorLoadingAssembly', 'WorkflowNotSupportedInPowerShellCore'

# A method is a FunctionDefinitionAst too, inside the FunctionMemberAst that also covers its attributes.
$isDefinition = {
    param($Node)
    ($Node -is [FunctionDefinitionAst] -and $Node.Parent -isnot [FunctionMemberAst]) -or
    $Node -is [FunctionMemberAst] -or
    ($Node -is [TypeDefinitionAst] -and $Node.IsClass)
}

function Read-Calls([Ast] $Script) {
    foreach ($node in $Script.FindAll({ $args[0] -is [CommandAst] -or $args[0] -is [InvokeMemberExpressionAst] }, $true)) {
        # `: base()` is given even where it is not written.
        if ($node -is [BaseCtorInvokeMemberExpressionAst]) { continue }
        $name = if ($node -is [CommandAst]) { $node.CommandElements[0] } else { $node.Member }
        if ($name -isnot [StringConstantExpressionAst]) { continue }
        , @($name.Extent.StartLineNumber, ($name.Value -replace '^.*[\\/]|^(global|local|private|script):'))
    }
}

function Get-Written([Ast] $Node) {
    if ($Node -is [ArrayLiteralAst]) { return $Node.Elements | ForEach-Object { Get-Written $_ } }
    if ($Node -is [ArrayExpressionAst]) { return $Node.SubExpression.Statements | ForEach-Object { Get-Written $_ } }
    if ($Node -is [PipelineAst] -and $Node.GetPureExpression()) { return Get-Written $Node.GetPureExpression() }
    if ($Node -is [HashtableAst]) { return Get-Written $Node.KeyValuePairs.Where({ $_.Item1.Value -eq 'ModuleName' }).Item2 }
    if (-not $Node) { return }
    $text = $Node.Extent.Text -replace '(?s)^([''"])(.*)\1$', '$2'
    if ($text -match '\n') { $text = $text -replace '\s+', ' ' }
    if ($text) { , @($Node.Extent.StartLineNumber, $text) }
}

function Read-Imports([ScriptBlockAst] $Script) {
    foreach ($using in $Script.UsingStatements) { Get-Written ($using.Name ?? $using.ModuleSpecification) }
    $lines = $Script.Extent.Text -split '\r\n|\r|\n'
    foreach ($name in $Script.ScriptRequirements.RequiredModules.Name) {
        # The parser keeps no place for these.
        , @(@($lines | Select-String "#requires.*[\s,'`"]$([regex]::Escape($name))(?![\w.])")[0].LineNumber, $name)
    }
    foreach ($found in $lines | Select-String '^\s*#AnsibleRequires\s+-PowerShell\s+(\S+)') {
        , @($found.LineNumber, $found.Matches[0].Groups[1].Value)
    }
    foreach ($command in $Script.FindAll({ $args[0] -is [CommandAst] }, $true)) {
        $first = $command.CommandElements[0]
        $isCode = $first -is [ScriptBlockExpressionAst] -or $first.Extent.Text -match '^[\w-]+$'
        if (($command.InvocationOperator -eq 'Dot' -and -not $isCode) -or $first.Extent.Text -match '\.ps1["'')\s]*$') {
            Get-Written $first
        } elseif ($command.GetCommandName() -match '(^|\\)(Import-Module|ipmo)$') {
            $bound = [StaticParameterBinder]::BindCommand($command, $true).BoundParameters
            foreach ($key in 'Name', 'FullyQualifiedName') { if ($bound.ContainsKey($key)) { Get-Written $bound[$key].Value } }
        }
    }
    $table = if ($Script.EndBlock.Statements.Count -eq 1) { $Script.EndBlock.Statements[0].PipelineElements.Expression }
    if ($table -is [HashtableAst] -and $table.KeyValuePairs.Item1.Value -contains 'ModuleVersion') {
        $keys = 'RootModule', 'ModuleToProcess', 'NestedModules', 'ScriptsToProcess', 'RequiredModules'
        foreach ($pair in $table.KeyValuePairs) { if ($pair.Item1.Value -in $keys) { Get-Written $pair.Item2 } }
    }
}

function Read-Parameters([Ast] $Definition) {
    $index = 0
    foreach ($parameter in $(if ($Definition.Parameters) { $Definition.Parameters } else { $Definition.Body.ParamBlock.Parameters })) {
        $mandatory = $parameter.Attributes.Where({ $_.TypeName.GetReflectionAttributeType() -eq [Parameter] }).NamedArguments |
            Where-Object { $_.ArgumentName -eq 'Mandatory' -and $_.Argument.SafeGetValue() }
        $required = if ($mandatory -or $Definition -is [FunctionMemberAst]) { 'required' }
        $type = $parameter.Attributes.Where({ $_ -is [TypeConstraintAst] }, 'First').TypeName.Extent.Text
        $text = "$(($index++))|$($parameter.Name.VariablePath.UserPath)|$required|$type|$($parameter.DefaultValue.Extent.Text)"
        , @($Definition.Extent.StartLineNumber, ($text -replace '[\s()]'))
    }
}

function Read-Verdict([string] $Path) {
    $errors = $null
    $script = [Parser]::ParseFile($Path, [ref] $null, [ref] $errors)
    # The parser itself failed, as it does on a DSC configuration outside Windows.
    if ($errors.ErrorId -contains 'ParserError') { return @{} }
    if ($errors.Where({ $_.ErrorId -notin $notSyntax })) { return @{ valid = $false } }
    $nodes = @($script.FindAll($isDefinition, $true))
    $definitions = foreach ($node in $nodes) {
        @{
            name      = $node.Name -replace '^(global|local|private|script):'
            startLine = $node.Extent.StartLineNumber
            endLine   = $node.Extent.EndLineNumber
        }
    }
    $helped = $nodes.Where({ $_ -is [FunctionDefinitionAst] -and $_.GetHelpContent() })
    $measures = @{
        calls      = @(Read-Calls $script)
        imports    = @(Read-Imports $script)
        parameters = @(foreach ($node in $nodes) { Read-Parameters $node })
        docs       = @(foreach ($node in $helped) { , @($node.Extent.StartLineNumber, ($node.Name -replace '^\w+:')) })
    }
    @{ valid = $true; definitions = @($definitions); measures = $measures }
}

$verdicts = foreach ($path in [Console]::In.ReadToEnd() | ConvertFrom-Json) { Read-Verdict $path }
ConvertTo-Json -InputObject @($verdicts) -Depth 5 -Compress -EscapeHandling EscapeNonAscii
