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

function Read-Verdict([string] $Path) {
    $errors = $null
    $script = [Parser]::ParseFile($Path, [ref] $null, [ref] $errors)
    # The parser itself failed, as it does on a DSC configuration outside Windows.
    if ($errors.ErrorId -contains 'ParserError') { return @{} }
    if ($errors.Where({ $_.ErrorId -notin $notSyntax })) { return @{ valid = $false } }
    $definitions = foreach ($node in $script.FindAll($isDefinition, $true)) {
        @{
            name      = $node.Name -replace '^(global|local|private|script):'
            startLine = $node.Extent.StartLineNumber
            endLine   = $node.Extent.EndLineNumber
        }
    }
    @{ valid = $true; definitions = @($definitions) }
}

$verdicts = foreach ($path in [Console]::In.ReadToEnd() | ConvertFrom-Json) { Read-Verdict $path }
ConvertTo-Json -InputObject @($verdicts) -Depth 4 -Compress -EscapeHandling EscapeNonAscii
